// What can be wrong in an owner’s file, under the server’s name for each fault.
import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  "fault.header": [
    "the header lacks {count, plural, one {the column} other {the columns}} {missing}: add {count, plural, one {it} other {them}}",
    "il manque {count, plural, one {la colonne} other {les colonnes}} {missing} dans l’en-tête : {count, plural, " +
      "one {ajoutez-la} other {ajoutez-les}}",
  ],
  "fault.header.repeated": [
    "the header names the column {repeated} twice: keep one",
    "l’en-tête nomme deux fois la colonne {repeated} : gardez-en une",
  ],
  "fault.no-card": [
    "there is no card under the header: add a row for each",
    "il n’y a aucune carte sous l’en-tête : ajoutez une ligne par carte",
  ],
  "fault.too-many": ["a game has at most 20 outcasts", "une partie compte au plus 20 Bannis"],
  "fault.quotes": [
    "a quotation mark is left open: close it or remove it",
    "un guillemet reste ouvert : refermez-le ou retirez-le",
  ],
  "fault.repeated-id": [
    "an earlier row has this id: choose another",
    "une ligne précédente porte déjà cet id : choisissez-en un autre",
  ],
  "fault.id": ["id must have 1 to 60 characters", "id doit compter de 1 à 60 caractères"],
  "fault.name-en": ["name_en is over 60 characters", "name_en dépasse 60 caractères"],
  "fault.name-fr": ["name_fr is over 60 characters", "name_fr dépasse 60 caractères"],
  "fault.cost": ["cost must be 0 to 20", "cost doit aller de 0 à 20"],
  "fault.races": ["races must be 1 to 5", "races doit aller de 1 à 5"],
  "fault.required-race": [
    "in the column required_race, write a dash or one of: {allowed}",
    "dans la colonne required_race, écrivez un tiret ou l’un de ces mots : {allowed}",
  ],
  "fault.points": ["points must be 0 to 99", "points doit aller de 0 à 99"],
  "fault.key-tokens": ["key_tokens must be 0 to 3", "key_tokens doit aller de 0 à 3"],
  "fault.power": [
    "this power is unknown. Write one of these, or none if yours is not among them: {allowed}",
    "ce pouvoir est inconnu. Écrivez l’un de ceux-ci, ou none si le vôtre n’y est pas : {allowed}",
  ],
  "fault.timing": [
    "with this power, the column timing takes: {allowed}",
    "avec ce pouvoir, la colonne timing accepte : {allowed}",
  ],
  "fault.price": ["with this power, the column price takes: {allowed}", "avec ce pouvoir, la colonne price accepte : {allowed}"],
  "fault.n": ["with this power, the column n takes: {allowed}", "avec ce pouvoir, la colonne n accepte : {allowed}"],
  "fault.arg": ["with this power, the column arg takes: {allowed}", "avec ce pouvoir, la colonne arg accepte : {allowed}"],
});
