// A short game of each title: its last turns, against a bot.
import { openEngine } from "../engine";

export const endgames = [
  { game: "conspiracy", options: {}, left: 14 },
  { game: "drako", options: { spiders: "on", mixed: "on", legends: "on" }, left: 8 },
  { game: "twister", options: { scenario: "duel", setup: "quick" }, left: 12 },
  { game: "abyss", options: { "de-profundis": "on" }, left: 25 },
];

/** The request for a table that starts where a game between bots had this many moves left. */
export async function tableNearItsEnd({ game, options, left }) {
  const { ask, close } = openEngine();
  const positions = [];
  let status = await ask({ op: "new", game, players: 2, options, seed: 1 });
  while (!status.over) {
    positions.push((await ask({ op: "save" })).position);
    const [seat] = status.to_act;
    const { move } = await ask({ op: "bot", seat, bot: seat === 0 ? "random" : "greedy", seed: positions.length });
    status = await ask({ op: "apply", seat, move });
  }
  close();
  return { game, seats: ["me", "bot:easy"], position: positions.at(-left) ?? positions[0] };
}
