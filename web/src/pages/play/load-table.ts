import { loadMe } from "../../shell/guest";
import { type LoadedGame, loadGame } from "../../shell/load-game";
import { lastBoardOf } from "../../shell/offline/last-board";
import { lastSeenOn } from "../../table/list/my-tables";
import { fetchTableAndLog, type TableAndLog } from "./connection";

/** All that a table's page needs before it can be drawn. */
export interface OpenedTable {
  loaded: TableAndLog;
  game: LoadedGame;
}

export async function loadFromServer(id: string): Promise<OpenedTable> {
  const [loaded] = await Promise.all([fetchTableAndLog(id), loadMe()]);
  return { loaded, game: await loadGame(loaded.table.game) };
}

export async function loadFromDevice(id: string): Promise<OpenedTable> {
  const last = lastBoardOf(id);
  if (last) return { loaded: last, game: await loadGame(last.table.game, "device", last.catalog) };
  // If the home page has listed the table, its game is known, and is loaded while the device starts.
  const listed = lastSeenOn("device").find((table) => table.id === id);
  const [loaded, game] = await Promise.all([fetchTableAndLog(id), listed && loadGame(listed.game, "device")]);
  return { loaded, game: game ?? (await loadGame(loaded.table.game, "device")) };
}
