import { openEngine } from "../../../../e2e/engine";

/** Has bots play a seeded game on the real engine until a view is wanted, and returns that position. */
export async function playedByBots(players, options, wanted) {
  const { ask, close } = openEngine();
  try {
    let status = await ask({ op: "new", game: "twister", players, options: { setup: "quick", ...options }, seed: 3 });
    for (let seed = 0; !wanted((await ask({ op: "view", seat: -1 })).view); seed++) {
      const [seat] = status.to_act;
      status = await ask({ op: "apply", seat, move: (await ask({ op: "bot", seat, bot: "easy", seed })).move });
      if (!status.ok || status.over) throw new Error("the game never reached the position");
    }
    return (await ask({ op: "save" })).position;
  } finally {
    close();
  }
}
