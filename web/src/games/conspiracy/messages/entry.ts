import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  "tool.pad": ["Score pad", "Feuille de score"],
  "tool.pad.note": [
    "Tap in each chamber, a legendary opponent’s too",
    "Saisissez chaque chambre, même celle d’un adversaire de légende",
  ],
  "tool.solo": ["Solo companion", "Compagnon solo"],
  "tool.solo.note": ["It plays the legendary opponent for you", "Il joue l’adversaire de légende à votre place"],
  tagline: [
    "Seat fifteen lords in the senate of the deep. 1 to 4 players, about 20 minutes.",
    "Installez quinze seigneurs au sénat des profondeurs. De 1 à 4 joueurs, environ 20 minutes.",
  ],
  credit: [
    "Conspiracy: Abyss Universe is a game by Bruno Cathala and Charles Chevallier, published by Bombyx.",
    "Conspiracy : Abyss Universe est un jeu de Bruno Cathala et Charles Chevallier, édité par Bombyx.",
  ],
  "quick-start": ["Solo", "En solo"],

  "option.bonus-locations": ["Bonus locations", "Lieux bonus"],
  "option.bonus-locations.note": [
    "Five more locations, four of which reward alliances of one value.",
    "Cinq lieux de plus, dont quatre récompensent les alliances d’une même valeur.",
  ],
  "option.opponent": ["Legendary opponent", "Adversaire de légende"],
  "option.opponent.random": ["At random", "Au hasard"],
  "option.opponent.random.note": ["One of the five is drawn.", "L’un des cinq est tiré au sort."],
  "option.opponent.farmer": ["The Farmer", "Le Cultivateur"],
  "option.opponent.farmer.note": ["Takes big piles. No bonus and no power.", "Prend les grosses défausses. Ni bonus ni pouvoir."],
  "option.opponent.military": ["The Military", "Le Militaire"],
  "option.opponent.military.note": [
    "Gathers red lords, and forces your draws.",
    "Rassemble les seigneurs rouges et force vos pioches.",
  ],
  "option.opponent.merchant": ["The Merchant", "Le Marchand"],
  "option.opponent.merchant.note": ["Hoards pearls, and scores them.", "Amasse les perles, qui lui rapportent des points."],
  "option.opponent.politician": ["The Politician", "Le Politicien"],
  "option.opponent.politician.note": [
    "Hunts the 6s, and scores its best lord twice.",
    "Traque les 6 et compte deux fois son meilleur seigneur.",
  ],
  "option.opponent.mage": ["The Mage", "Le Sorcier"],
  "option.opponent.mage.note": ["Any two keys earn it a location.", "Deux clés quelconques lui valent un lieu."],
});
