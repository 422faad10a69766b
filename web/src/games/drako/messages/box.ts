import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  lead: [
    "The rules do not say what these three are worth, so we ruled 4 each. Enter the figure printed on your cards.",
    "Les règles ne donnent pas la valeur de ces trois légendes : nous avons retenu 4. Saisissez le chiffre imprimé sur vos cartes.",
  ],
  play: ["Play with them", "Jouer avec ces valeurs"],
});
