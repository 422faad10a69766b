import { fetchCatalog } from "../api/games";
import { Refusal } from "../api/refusal";
import type { Host } from "../api/types";
import { findGame } from "../games";
import type { GameEntry, GameModule } from "../kit/game";

export interface LoadedGame {
  entry: GameEntry;
  module: GameModule;
  catalog: unknown;
}

/** Fetches a game's board and its catalog, which either host may give, unless the caller has kept it. */
export async function loadGame(id: string, host?: Host, keptCatalog?: unknown): Promise<LoadedGame> {
  const entry = findGame(id);
  if (!entry) throw new Refusal({ code: "no-game", status: 404, title: "", detail: id });
  const [module, catalog] = await Promise.all([entry.load(), keptCatalog ?? fetchCatalog(id, host)]);
  module.setCatalog(catalog);
  return { entry, module, catalog };
}
