import type { View } from "./types";

const exploring = ["offer", "unsold", "meet-monster"];

const hasSecrets = ({ question, players, peeked }: View): boolean =>
  question !== undefined && (peeked.length > 0 || players.some(({ hand, faces }) => hand.length + faces.length > 0));

/** An exploration asks everyone in turn, so a shared device plays it in the open, with the hands covered. */
export const isCovered = (view: View): boolean => hasSecrets(view) && exploring.includes(view.question?.step ?? "");

export const isSecret = (view: View): boolean => hasSecrets(view) && !isCovered(view);

export const masked = (view: View): View => ({
  ...view,
  peeked: [],
  players: view.players.map((player) => ({ ...player, hand: [], faces: [] })),
});
