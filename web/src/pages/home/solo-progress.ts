import type { Summary } from "../../api/types";
import { games } from "../../games";
import type { GameEntry } from "../../kit/game";
import { loadResults, opponentsOf, progressOf } from "../../table/campaign/opponents";
import { currentStreak, dayOf, loadAttempts } from "../../table/deals/attempts";
import { latestFirst } from "../../table/list/my-tables";

interface Progress {
  campaign?: { game: GameEntry; progress: ReturnType<typeof progressOf> };
  daily?: { game: string; state: "open" | "done"; streak: number };
}

/** It is that of the first game in which the player has met an opponent. */
async function campaignProgress(): Promise<Progress["campaign"]> {
  const results = await loadResults();
  const game = games.find((game) => opponentsOf(game, results).some(({ count }) => count.played > 0));
  return game && { game, progress: progressOf(opponentsOf(game, results)) };
}

/** It is that of the game whose daily deal the player tried last. */
async function dailyProgress(tables: Summary[]): Promise<Progress["daily"]> {
  const game = tables.toSorted(latestFirst).find(({ daily }) => daily)?.game;
  if (!game) return undefined;
  const [attempts, today] = [await loadAttempts(game), dayOf(new Date())];
  return { game, state: attempts.get(today)?.over ? "done" : "open", streak: currentStreak(attempts, today) };
}

export async function loadProgress(tables: Summary[]): Promise<Progress> {
  const [campaign, daily] = await Promise.all([campaignProgress(), dailyProgress(tables)]);
  return { campaign, daily };
}
