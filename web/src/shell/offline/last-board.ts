// A phone discards a tab that is left in the background, and the device's worker then takes seconds to start again. So the page
// keeps the last board of each game on which the player had a move, and draws that meanwhile. A move made on it waits in the outbox.
import { deviceStarted } from "../../api/network";
import type { LogEntry, Table } from "../../api/types";
import { games } from "../../games";
import { isRecord, recall, remember, writeText } from "../../kit/stored";

export interface LastBoard {
  table: Table;
  log: LogEntry[];
  catalog: unknown;
}

const keyOf = (game: string): string => `last-board.${game}`;

/** The entry script's name changes with any file of the client. Another version may not understand this one's views. */
const thisClient = (): string | undefined => document.querySelector<HTMLScriptElement>("script[type=module]")?.src;

export const keepLastBoard = (board: LastBoard): void => remember(keyOf(board.table.game), { ...board, client: thisClient() });

export const dropLastBoard = ({ game }: Table): void => writeText(keyOf(game), null);

/** Gives nothing once the device can be asked. If the table has moved on since, its connection brings the missing steps. */
export function lastBoardOf(id: string): LastBoard | undefined {
  const isWanted = (value: unknown): value is LastBoard =>
    isRecord(value) && value.client === thisClient() && isRecord(value.table) && value.table.id === id;
  return deviceStarted.peek() ? undefined : games.map((game) => recall(keyOf(game.id), isWanted)).find(Boolean);
}
