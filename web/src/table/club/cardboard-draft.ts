// The form for a game on cardboard, as a score pad, a league or the history fills it in.
import type { SaveRequest } from "../../api/cardboard";
import { saved } from "../../kit/saved";
import { isRecord } from "../../kit/stored";
import { useNavigate } from "../../shell/navigation";
import type { TypedScore } from "./scores";

export interface CardboardDraft extends Omit<SaveRequest, "players"> {
  players: (TypedScore & { name: string })[];
}

const isPlayer = (value: unknown): boolean =>
  isRecord(value) && typeof value.name === "string" && typeof value.score === "string";
const isDraft = (value: unknown): value is CardboardDraft =>
  isRecord(value) && typeof value.key === "string" && Array.isArray(value.players) && value.players.every(isPlayer);

export const cardboardDraft = saved("draft.cardboard", isDraft);

/** Today in the player's own time zone. Swedish writes a date as the API does. */
export const today = (): string => new Date().toLocaleDateString("sv");

export const newDraft = (part: Partial<CardboardDraft> & Pick<CardboardDraft, "game" | "players">): CardboardDraft => ({
  key: crypto.getRandomValues(new Uint32Array(3)).join("-"),
  date: today(),
  ...part,
});

/** Gives a function that opens the form, filled in with what is known of a game. */
export function useCardboardForm(): (known: Parameters<typeof newDraft>[0]) => void {
  const navigate = useNavigate();
  return (known) => {
    cardboardDraft.update(() => newDraft(known));
    navigate("/cardboard");
  };
}
