import { dictionary, type Messages } from "../../../kit/i18n/i18n";

export const t = dictionary<Messages>({
  $title: ["The Outcasts", "Les Bannis"],
  $note: [
    "Two minutes of De Profundis: take a location from a rival.",
    "Deux minutes avec De Profundis : arracher un Lieu à un adversaire.",
  ],
  $recap: [
    "Every second outcast forces a reconquest. With no location to take, you get the top of the deck. " +
      "Outcasts count towards the 7 cards that end the game, and each refill of the court brings one.",
    "Un Banni sur deux impose une reconquête. Sans Lieu à prendre, vous recevez le dessus de la pioche. " +
      "Les Bannis comptent parmi les 7 cartes qui déclenchent la fin, et chaque réalimentation de la Cour en amène un.",
  ],
  outcasts: [
    "Outcasts sit at court but are not lords: no power or location that names lords concerns them. " +
      "The rules are the published ones; the ten cards are our own designs.",
    "Les Bannis siègent à la Cour sans être des Seigneurs : aucun Pouvoir ou Lieu visant les Seigneurs ne les concerne. " +
      "Les règles sont officielles ; les dix cartes sont nos créations.",
  ],
  first: [
    "They are recruited just like lords. The Yeti Captain costs 7 in crabs, scores 5 and brings a monster token.",
    "Ils se recrutent comme des Seigneurs. Le Capitaine yéti coûte 7 en Crabes, vaut 5 points et apporte un pion Monstre.",
  ],
  "first.do": ["Tap the Yeti Captain, then “Recruit”.", "Touchez le Capitaine yéti, puis « Recruter »."],
  plot: [
    "Outcasts are at their best in pairs, and none is left at court. When you plot, for 1 pearl, you choose which deck to deal from.",
    "Les Bannis donnent leur mesure par deux, et il n’y en a plus à la Cour. " +
      "Quand vous manigancez, pour 1 Perle, vous choisissez la pioche.",
  ],
  "plot.do": ["Tap the outcast deck.", "Touchez la pioche des Bannis."],
  second: [
    "Plotting does not use up your action, and your three allies are just what this one asks.",
    "Manigancer ne consomme pas votre action, et vos trois Alliés sont justement ceux qu’il demande.",
  ],
  "second.do": ["Tap the Gulper Taxman, then “Recruit”.", "Touchez le Percepteur grandgousier, puis « Recruter »."],
  federate: [
    "The weakest ally is federated as usual, and you choose between equals. You have no federated squid yet.",
    "Le plus faible Allié est fédéré comme d’habitude ; à égalité, vous choisissez. Vous n’avez pas encore de Poulpe fédéré.",
  ],
  "federate.do": ["Federate the Squid 2.", "Fédérez le Poulpe 2."],
  reconquer: [
    "Two free outcasts must reconquer an opponent’s location, with no key. " +
      "The Jail scores 15, less 1 a lord. Outcasts are not lords, so it is worth 13 to you.",
    "Deux Bannis libres doivent reconquérir un Lieu adverse, sans Clé. " +
      "Les Geôles valent 15, moins 1 par Seigneur. Les Bannis n’en étant pas, cela vous fait 13.",
  ],
  "reconquer.do": ["Take the Jail from Margot.", "Prenez les Geôles à Margot."],
  victim: [
    "Your outcasts go under it: they lose their powers, but nobody can take it back. " +
      "Margot gets the top location of the deck instead, and drops from 12 points to 7 on it.",
    "Vos Bannis passent dessous : ils perdent leur Pouvoir, mais ce Lieu devient imprenable. " +
      "Margot reçoit à la place le dessus de la pioche, qui lui vaut 7 points au lieu de 12.",
  ],
});
