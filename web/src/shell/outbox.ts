// Moves on their way to the server. Each is saved until it is answered, so it outlasts leaving its table and closing the page.
import { isRefusal, isTemporary } from "../api/refusal";
import { retry } from "../api/retry";
import { playMove, restartTurn, undoMove } from "../api/tables";
import type { Table } from "../api/types";
import { saved } from "../kit/saved";
import { isRecord } from "../kit/stored";
import { showMoveFailure } from "./notice";

/** Sending one twice is safe, from any tab: it names the seq that its player saw. */
export type Outgoing = { table: string; seq: number } & (
  | { kind: "move"; seat: number; move: string }
  | { kind: "undo" | "restart" }
);

const isOutgoing = (value: unknown): boolean =>
  isRecord(value) && typeof value.table === "string" && typeof value.seq === "number";
const unsent = saved("unsent", (value): value is Outgoing[] => Array.isArray(value) && value.every(isOutgoing));

const sending = new Map<string, Promise<Table | undefined>>();
const NEVER = new AbortController().signal;

function request(outgoing: Outgoing): Promise<Table> {
  const { table, seq } = outgoing;
  if (outgoing.kind === "move") return playMove(table, { seq, seat: outgoing.seat, move: outgoing.move });
  return outgoing.kind === "undo" ? undoMove(table, seq) : restartTurn(table, seq);
}

/** Sends until the server answers, and gives the table. A refusal is shown to the player, and gives undefined. */
export function send(outgoing: Outgoing, onRetry: (error: unknown) => void = () => {}): Promise<Table | undefined> {
  const id = JSON.stringify(outgoing);
  const others = (all: Outgoing[] = []) => all.filter((other) => JSON.stringify(other) !== id);
  const deliver = async () => {
    unsent.update((all) => [...others(all), outgoing]);
    const mayPassLater = (error: unknown) => isTemporary(error) || isRefusal(error, "passphrase");
    const table = await retry(() => request(outgoing), NEVER, onRetry, mayPassLater).catch(showMoveFailure);
    sending.delete(id);
    unsent.update(others);
    return table ?? undefined;
  };
  const answer = sending.get(id) ?? deliver();
  sending.set(id, answer);
  return answer;
}

export const unsentAt = (table: string): Outgoing | undefined => unsent.value?.findLast((outgoing) => outgoing.table === table);

/** Sends what an earlier page left. */
export function sendUnsent(): void {
  for (const outgoing of unsent.value ?? []) send(outgoing);
}
