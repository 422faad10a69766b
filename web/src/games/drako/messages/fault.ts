// What can be wrong in an owner’s file, under the server’s name for each fault.
import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  "fault.line": [
    "write a legend, then its points, as in “3 dragons: 5”.",
    "écrivez une légende, puis ses points, comme dans « 3 dragons : 5 ».",
  ],
  "fault.legend": [
    "the new legends are 4 Terrains, 3 Dragons and 3 Portals.",
    "les nouvelles légendes sont 4 Terrains, 3 Dragons et 3 Portails.",
  ],
  "fault.twice": ["this legend already has a value.", "cette légende a déjà une valeur."],
  "fault.points": ["a legend is worth a whole number from 0 to 20.", "une légende vaut un nombre entier de 0 à 20."],
  "fault.no-value": ["the file gives no value.", "le fichier ne donne aucune valeur."],
  "fault.legends-size": ["this file is limited to 4 KB.", "ce fichier est limité à 4 ko."],
});
