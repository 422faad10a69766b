import { standingIn } from "../../api/network";
import type { Summary } from "../../api/types";
import { games } from "../../games";
import type { GameEntry } from "../../kit/game";
import { loadResults, opponentsOf, progressOf } from "../../table/campaign/opponents";
import { currentStreak, dayOf, loadAttempts } from "../../table/deals/attempts";

interface Progress {
  campaign?: { game: GameEntry; progress: ReturnType<typeof progressOf> };
  daily?: { game: string; done: boolean; streak: number };
}

/** It is that of the first game in which the player has met an opponent. */
async function campaignProgress(signal: AbortSignal): Promise<Progress["campaign"]> {
  const results = await loadResults(signal);
  const game = games.find((game) => opponentsOf(game, results).some(({ count }) => count.played > 0));
  return game && { game, progress: progressOf(opponentsOf(game, results)) };
}

/** It is that of the longest streak that still needs today's deal, or else of the longest. */
async function dailyProgress(tables: Summary[], signal: AbortSignal): Promise<Progress["daily"]> {
  // While the server cannot be reached, its finished tables are not listed.
  const tried = games.filter(({ id }) => standingIn.peek() || tables.some(({ game, daily }) => game === id && daily));
  const today = dayOf(new Date());
  const all = await Promise.all(
    tried.map(async ({ id }) => {
      const attempts = await loadAttempts(id, signal);
      return { game: id, done: attempts.get(today)?.over === true, streak: currentStreak(attempts, today) };
    }),
  );
  all.sort((a, b) => b.streak - a.streak);
  return all.find(({ done, streak }) => !done && streak > 0) ?? all[0];
}

export async function loadProgress(tables: Summary[], signal: AbortSignal): Promise<Progress> {
  const [campaign, daily] = await Promise.all([campaignProgress(signal), dailyProgress(tables, signal)]);
  return { campaign, daily };
}
