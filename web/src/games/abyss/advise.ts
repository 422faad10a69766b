import { inTurn, type Wording } from "../../kit/board/advice";
import { listOf } from "../../kit/i18n/i18n";
import { allyFace, cardFace, leviathanFace, leviathanNumber, locationFace, nameOf } from "./catalog";
import { t } from "./messages/advice";
import { t as cards } from "./messages/card";
import { allyName, midSentence, rewardText } from "./pieces/card-text";
import type { Detail, Offer, Race, Token, View } from "./types";

/** The mark of the card just turned up. Every other thing is marked by its id. */
export const REVEALED = "revealed";

function subject({ verb, objects: [id = ""], payment }: Detail, view: View, names: string[]): string {
  switch (verb) {
    case "recruit":
    case "use":
    case "tuck":
    case "choose":
    case "reserve":
      return midSentence(nameOf(cardFace(view, id)));
    case "pay":
    case "federate":
    case "discard":
    case "keep":
      return nameOf(allyFace(id));
    case "control":
    case "give-up":
    case "reconquer":
    case "reserve-location":
      return nameOf(locationFace(id));
    case "council":
    case "stack":
    case "name":
    case "reserve-stack":
      return cards(`race.${id as Race}`);
    case "attack":
    case "wound":
      return t("leviathan", {
        n: leviathanNumber(id),
        races: listOf(leviathanFace(id).races.map((race) => cards(`race.${race}`))),
      });
    case "buy":
    case "take":
      return view.track.slice(-1).map(allyName).join();
    case "done":
      return listOf(payment?.allies.map(allyName) ?? []);
    case "reward":
      return rewardText(id);
    case "reveal":
      return cards(`token.${id as Token}`);
    case "target":
      return names[Number(id)] ?? "";
    default:
      return id; // a number, or a word that its message selects on
  }
}

export function advise(parts: Offer[], view: View, names: string[]): Wording {
  const details = parts.map(({ detail }) => detail);
  const paid = details.some(({ verb }) => verb === "done");
  // A payment that began before these moves does not name its card by itself.
  const payee = view.question?.step === "pay" ? view.question.card : undefined;
  const phrases = details
    .filter(({ verb }) => verb !== "pay" || !paid)
    .map((detail, i) => {
      const { verb, objects } = detail;
      const [, ally] = objects;
      return t(payee && i === 0 && (verb === "pay" || verb === "done") ? `${verb}-for` : verb, {
        card: payee ? midSentence(nameOf(cardFace(view, payee))) : "",
        it: subject(detail, view, names),
        ally: ally ? nameOf(allyFace(ally)) : "",
        n: detail.payment?.shortfall ?? detail.price ?? 0,
      });
    });
  const marks = details.flatMap(({ verb, objects }) => {
    if (verb === "buy" || verb === "take" || verb === "fight") return REVEALED;
    return verb === "pay" || verb === "attack" || verb.startsWith("reserve") ? objects : [];
  });
  return { text: inTurn(phrases), marks };
}
