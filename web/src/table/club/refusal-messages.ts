// The refusals of clubs and of games on cardboard. Importing this file is enough for them to be worded.
import { dictionary } from "../../kit/i18n/i18n";
import { addRefusals } from "../../shell/notice";

export const t = dictionary({
  "error.no-club": [
    "This link leads to no club: it may have been renewed. Ask a member for the present one.",
    "Ce lien ne mène à aucun club : il a peut-être été renouvelé. Demandez le nouveau à un membre.",
  ],
  "error.no-league": [
    "There is no such league. Check that the link is whole.",
    "Cette ligue n’existe pas. Vérifiez que le lien est complet.",
  ],
  "error.no-member": [
    "That person is no longer in the club. Go back to its members.",
    "Cette personne ne fait plus partie du club. Revenez à la liste des membres.",
  ],
  "error.no-transfer": [
    "This link has been used or cancelled, or is over a week old. Ask an organiser for another.",
    "Ce lien a déjà servi, a été annulé ou date de plus d’une semaine. Demandez-en un autre à un organisateur.",
  ],
  "error.not-member": [
    "Only the club’s members can see this. Ask one of them for its invitation link.",
    "Seuls les membres du club y ont accès. Demandez le lien d’invitation à l’un d’eux.",
  ],
  "error.not-organiser": [
    "Only an organiser may do that. Ask one.",
    "Seul un organisateur peut le faire. Adressez-vous à l’un d’eux.",
  ],
  "error.not-yours": [
    "Only the players of a game, or an organiser, may do that. Check that your name is written as it is in the club.",
    "Seuls les joueurs de la partie ou un organisateur peuvent le faire. Vérifiez que votre nom est écrit comme dans le club.",
  ],
  "error.removed": [
    "An organiser removed you from this club. To come back, ask them for a new link.",
    "Un organisateur a mis fin à votre adhésion. Pour revenir, demandez-lui un nouveau lien.",
  ],
  "error.last-organiser": [
    "A club needs an organiser. Name another first.",
    "Un club a besoin d’un organisateur. Nommez-en d’abord un autre.",
  ],
  "error.already-member": [
    "You already have a place in this club. Leave it before you take another.",
    "Vous avez déjà une place dans ce club. Quittez-la avant d’en prendre une autre.",
  ],
  "error.name-taken": [
    "A member is already called {name}. Choose another name or, if that is you, ask an organiser for your place back.",
    "Un membre s’appelle déjà {name}. Choisissez un autre nom ou, si c’est vous, demandez à un organisateur de vous rendre votre place.",
  ],
  "error.club-limit": [
    "The limit is {limit, number} {of, select, clubs {clubs each: leave one} members {members: remove some} " +
      "entrants {entrants for this format: choose another league} unfinished {leagues at once: end one} " +
      "corrections {corrections of one result: leave it as it is} results {results: start a new club} " +
      "leagues {leagues: start a new club} other {members ever admitted: start a new club}}.",
    "La limite est de {limit, number} {of, select, clubs {clubs par personne : quittez-en un} members {membres : retirez-en} " +
      "entrants {inscrits pour cette formule : choisissez une autre ligue} unfinished {ligues à la fois : terminez-en une} " +
      "corrections {corrections par résultat : laissez-le tel quel} results {résultats : créez un nouveau club} " +
      "leagues {ligues : créez un nouveau club} other {adhésions en tout : créez un nouveau club}}.",
  ],
  "error.league-started": [
    "This league has begun, so nobody can enter. Wait for the next.",
    "Cette ligue a commencé : les inscriptions sont closes. Attendez la prochaine.",
  ],
  "error.league-over": ["This league is over. Look at its standings.", "Cette ligue est terminée. Consultez son classement."],
  "error.too-few-entrants": [
    "This league needs {needed} entrants. Wait for more.",
    "Il faut {needed} inscrits pour lancer cette ligue. Attendez d’autres inscriptions.",
  ],
  "error.no-open-pairing": [
    "The league has no game left between just these players. Check their names, or leave the league out.",
    "La ligue ne prévoit plus de partie entre ces joueurs. Vérifiez leurs noms, ou ne choisissez pas de ligue.",
  ],
  "error.pairing-begun": [
    "This league game has begun on screen. Finish it there, or ask an organiser to set its result.",
    "Cette partie de ligue a commencé en ligne. Terminez-la, ou demandez à un organisateur d’en fixer le résultat.",
  ],
  "error.result-replaced": [
    "This game was played again. Correct the result of the new one.",
    "Cette partie a été rejouée. Corrigez le résultat de la nouvelle.",
  ],
  "error.too-late-to-dispute": [
    "A game can be disputed for {limit} days after it is entered. Ask an organiser to correct it.",
    "Une partie se conteste dans les {limit} jours qui suivent sa saisie. Demandez à un organisateur de la corriger.",
  ],
  "error.cannot-play-again": [
    "This game can no longer be played again. Set its result, or make it void.",
    "Cette partie ne peut plus être rejouée. Fixez son résultat, ou annulez-la.",
  ],
  "error.before-league": [
    "This game was played before the league began. Check its date, or leave the league out.",
    "Cette partie date d’avant le début de la ligue. Vérifiez sa date, ou ne choisissez pas de ligue.",
  ],
  "error.already-entered": [
    "{name} has already entered this game. Look for it in the club’s results.",
    "{name} a déjà saisi cette partie. Retrouvez-la dans les résultats du club.",
  ],
  "error.bad-players": ["A player is named twice. Check the names.", "Un joueur figure deux fois. Vérifiez les noms."],
  "error.bad-date": [
    "Choose a day from the year 2000 until today.",
    "Choisissez une date comprise entre l’an 2000 et aujourd’hui.",
  ],
  "error.bad-start": [
    "Choose a start between now and two years from now.",
    "Choisissez une date de début à venir, dans moins de deux ans.",
  ],
  "error.bad-reason": ["Give a reason of 1 to 200 characters.", "Donnez un motif de 1 à 200 caractères."],
  "error.too-many-saved": [
    "You have saved {limit, plural, one {# game} other {# games}}, which is the limit. Delete some from your history.",
    "Vous avez enregistré {limit, plural, one {# partie} other {# parties}}, soit la limite. Supprimez-en de votre historique.",
  ],
});

addRefusals(t);
