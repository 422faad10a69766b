// A short game of each title: its last turns, against a bot.
import { prepared, tableAt } from "../../src/games/twister/e2e/prepare";
import { openEngine } from "../engine";

const seats = ["me", "bot:easy"];

/** The request for a table that starts where a game between greedy bots had this many moves left. */
async function withMovesLeft(left, game, options = {}) {
  const { ask, close } = openEngine();
  const positions = [];
  let status = await ask({ op: "new", game, players: 2, options, seed: 1 });
  while (!status.over) {
    positions.push((await ask({ op: "save" })).position);
    const [seat] = status.to_act;
    const { move } = await ask({ op: "bot", seat, bot: "greedy", seed: positions.length });
    status = await ask({ op: "apply", seat, move });
  }
  close();
  return { game, seats, position: positions.at(-left) };
}

/** By game, a function that gives the request for its table. */
export const endgames = {
  conspiracy: () => withMovesLeft(6, "conspiracy"),
  drako: () => withMovesLeft(6, "drako", { spiders: "on", mixed: "on", legends: "on" }),
  // Whatever the player does with this turn, the bot's Goblin is one step from the winning point.
  twister: () => tableAt(prepared(["blue-warrior 12,3", "yellow-troll 13,3", "yellow-goblin 1,3"], { points: [0, 4] }), seats),
  abyss: () => withMovesLeft(2, "abyss", { "de-profundis": "on" }),
};
