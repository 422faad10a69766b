import { afterAll, beforeAll, expect, test } from "vitest";
import { openEngine } from "../e2e/engine";
import { Server } from "../e2e/server";
import { games } from "./games";
import { language, languages } from "./kit/i18n/i18n";

const MOVES_A_GAME = 250;
const SEED = 1;
const names = ["Ana", "Ben", "Zoé"];
const server = new Server();
const engine = openEngine();
let token = "";

async function api(path, body) {
  const request = {
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
    headers: token ? { Authorization: `Bearer ${token}` } : {},
  };
  return (await fetch(`${server.url}/api/v1${path}`, request)).json();
}

beforeAll(async () => {
  await server.start();
  ({ token } = await api("/guests", {}));
});
afterAll(() => {
  engine.close();
  return server.remove();
});

test.each(games)(
  "$name says every move in words, and tells the moves of a decision apart",
  { timeout: 120_000 },
  async (entry) => {
    const game = await entry.load();
    game.setCatalog(await api(`/games/${entry.id}/catalog`));
    const { options, max_players: most } = (await api("/games")).find(({ id }) => id === entry.id);
    const switches = options.filter(({ values }) => values.toSorted().join() === "off,on").map(({ id }) => [id, "on"]);
    const seats = names.slice(0, most).map(() => "me");
    await engine.ask({ op: "new", game: entry.id, players: seats.length, options: Object.fromEntries(switches), seed: SEED });
    const { position } = await engine.ask({ op: "save" });
    let table = await api("/tables", { game: entry.id, seats, position });
    let draw = SEED;
    for (let n = 0; n < MOVES_A_GAME && table.status === "playing"; n++) {
      for (const code of languages) {
        language.value = code;
        const texts = table.moves.map((offer) => game.advise([offer], table.view, names).text);
        for (const [i, text] of texts.entries()) {
          const { move } = table.moves[i];
          expect(text, move).toMatch(/^\p{Lu}/u);
          expect(text, move).not.toMatch(/undefined|NaN|[{}]| {2}|[ :,]$/);
          for (const id of move.split(" ").filter((word) => /[a-z]-/.test(word))) expect(text, move).not.toContain(id);
        }
        expect(texts.filter((text, i) => texts.indexOf(text) < i)).toEqual([]);
      }
      draw = (draw * 48_271) % 2_147_483_647;
      const { move } = table.moves[draw % table.moves.length];
      table = await api(`/tables/${table.id}/moves`, { seq: table.seq, move });
    }
    expect(table.seq).toBeGreaterThan(10);
  },
);
