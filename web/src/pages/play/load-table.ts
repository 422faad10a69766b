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
  const listed = lastSeenOn("device").find((table) => table.id === id);
  const last = lastBoardOf(id);
  // A table also moves on away from its page, as when the player leaves it from the home page's list.
  if (last && last.table.seq >= (listed?.seq ?? 0))
    return { loaded: last, game: await loadGame(last.table.game, "device", last.catalog) };
  // If the home page has listed the table, its game is known, and is loaded while the device starts.
  const [loaded, game] = await Promise.all([fetchTableAndLog(id), listed && loadGame(listed.game, "device")]);
  return { loaded, game: game ?? (await loadGame(loaded.table.game, "device")) };
}
