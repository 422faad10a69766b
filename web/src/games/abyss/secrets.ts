import type { Secrets } from "../../kit/game";
import type { View } from "./types";

/** An exploration asks everyone in turn, so a shared device plays it in the open, with the hands hidden. */
const exploring = ["offer", "unsold", "meet-monster"];

export const secrets: Secrets<View> = {
  hide: (view) => ({ ...view, peeked: [], players: view.players.map((player) => ({ ...player, hand: [], faces: [] })) }),
  exist: () => true, // even with an empty hand, a seat may have standing orders
  needCurtain: ({ question, players, peeked }) =>
    question !== undefined &&
    !exploring.includes(question.step ?? "") &&
    (peeked.length > 0 || players.some(({ hand, faces }) => hand.length + faces.length > 0)),
};
