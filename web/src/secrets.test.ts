import { expect, test } from "vitest";
import { fetchCatalog, openEngine } from "../e2e/engine";
import { findGame, games } from "./games";

const MOST_MOVES = 500;

const setups = [
  { game: "conspiracy", players: 4 },
  { game: "drako", players: 3, options: { spiders: "on", legends: "on" } },
  { game: "twister", players: 3, options: { army: "arcana", rooms: "picked" } },
  { game: "abyss", players: 3, options: { "de-profundis": "on", kraken: "on", leviathan: "on" } },
];

/** Abyss’s view names its seat, and prices cards and locations for it from public facts. A payment is made behind the curtain. */
function withoutPointOfView(game, view) {
  if (game !== "abyss") return view;
  const locations = (tiles) => tiles.map(({ location }) => location);
  const court = view.court.map(({ card }) => card);
  return { ...view, seat: 0, question: 0, court, available: locations(view.available), drawn: locations(view.drawn) };
}

test("every game is covered", () => {
  expect(setups.map(({ game }) => game).sort()).toEqual(games.map(({ id }) => id).sort());
});

test.each(setups)(
  "$game: with its secrets hidden, a seat’s view shows no more than a spectator’s",
  async (setup) => {
    const module = await findGame(setup.game).load();
    module.setCatalog(await fetchCatalog(setup.game));
    const { ask, close } = openEngine();
    const viewOf = async (seat) => withoutPointOfView(setup.game, (await ask({ op: "view", seat })).view);
    let withSecrets = 0;
    try {
      for (const seed of [1, 2, 3]) {
        let status = await ask({ op: "new", ...setup, seed });
        for (let n = 0; !status.over && n < MOST_MOVES; n++) {
          const common = await viewOf(-1);
          for (let seat = 0; seat < setup.players; seat++) {
            const view = await viewOf(seat);
            if (JSON.stringify(view) === JSON.stringify(common)) continue;
            withSecrets++;
            expect(module.secrets.hide(view, seat), `seed ${seed}, move ${n}`).toEqual(module.secrets.hide(common, seat));
          }
          const [seat] = status.to_act;
          const { move } = await ask({ op: "bot", seat, bot: "random", seed: 1000 * seed + n });
          status = await ask({ op: "apply", seat, move });
        }
      }
    } finally {
      close();
    }
    expect(withSecrets > 0).toBe(module.secrets !== undefined);
  },
  120_000,
);
