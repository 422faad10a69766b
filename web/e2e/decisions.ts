import { readdirSync, readFileSync } from "node:fs";

export const games = readdirSync(new URL("../src/games", import.meta.url)).filter((name) => !name.includes("."));

const SEATS = ["me", "me:Benoît", "me:Chloé", "me:Maximilien-Alexandre", "me:Zoé"];

/** The engine’s saved positions, one for each kind of decision, as arguments of `reach` by name. */
export function savedDecisions(game) {
  const text = readFileSync(new URL(`../../internal/games/${game}/testdata/positions.jsonl`, import.meta.url), "utf8");
  const positions = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return Object.fromEntries(
    positions.map((position) => [
      `saved-${position.state.decision ?? position.state.agenda[0].step}`,
      [{ game, seats: SEATS.slice(0, position.players), position }, () => true],
    ]),
  );
}

/** Those, and the game’s own positions for tests, which add crowded tables and half-made moves. */
export async function decisionsOf(game) {
  const { positions } = await import(`../src/games/${game}/e2e/positions.ts`);
  return { ...positions, ...savedDecisions(game) };
}
