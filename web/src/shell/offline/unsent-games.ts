// Games on cardboard that are on their way to the server. Each is kept in this browser until the server has it.
import { type SaveRequest, saveCardboard } from "../../api/cardboard";
import { isRefusal, isTemporary, Refusal } from "../../api/refusal";
import { retry } from "../../api/retry";
import type { Problem } from "../../api/types";
import { saved } from "../../kit/saved";
import { isRecord } from "../../kit/stored";
import { ensureGuest } from "../guest";
import { t } from "../messages";
import { logBug, showNotice } from "../notice";

export interface UnsentGame {
  request: SaveRequest;
  /** Why the server would not take it. It then waits for the player. */
  refusal?: Problem;
}

const isUnsent = (value: unknown): boolean => isRecord(value) && isRecord(value.request) && Array.isArray(value.request.players);
export const unsentGames = saved("unsent-games", (value): value is UnsentGame[] => Array.isArray(value) && value.every(isUnsent));

export const dropUnsent = (key: string): void =>
  unsentGames.update((all = []) => {
    const others = all.filter(({ request }) => request.key !== key);
    return others.length > 0 ? others : undefined;
  });

function keep(game: UnsentGame): void {
  dropUnsent(game.request.key);
  unsentGames.update((all = []) => [...all, game]);
}

const NEVER = new AbortController().signal;

/** Sends until the server answers, or until the player deletes the game. It gives any refusal. */
async function deliver(request: SaveRequest, onRetry: () => void): Promise<Refusal | undefined> {
  const attempt = async () => {
    await ensureGuest();
    if (unsentGames.value?.some((game) => game.request.key === request.key)) await saveCardboard(request);
  };
  try {
    await retry(attempt, NEVER, onRetry, (error) => isTemporary(error) || isRefusal(error, "passphrase"));
    dropUnsent(request.key);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    keep({ request, refusal: error.problem });
    return error;
  }
}

const tellOf = (refusal?: Refusal) => refusal && showNotice(t("cardboard.refused"));

/** In milliseconds. With one bar of signal a request hangs, and the player need not wait for it. */
const PATIENCE = 3000;

/** Saves a game, or keeps it to be sent later. It throws a refusal that comes at once, and then keeps nothing. */
export async function saveGame(request: SaveRequest): Promise<void> {
  keep({ request });
  let stopWaiting = () => {};
  const later = new Promise<"later">((resolve) => {
    stopWaiting = () => resolve("later");
    setTimeout(stopWaiting, PATIENCE);
  });
  const delivery = deliver(request, stopWaiting);
  const outcome = await Promise.race([delivery, later]);
  if (outcome === "later") delivery.then(tellOf, logBug);
  else if (outcome) {
    dropUnsent(request.key);
    throw outcome;
  }
}

/** Sends what an earlier page left. */
export function sendUnsentGames(): void {
  for (const { request, refusal } of unsentGames.value ?? []) if (!refusal) deliver(request, () => {}).then(tellOf, logBug);
}
