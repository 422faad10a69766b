import { expect, test } from "vitest";
import { fetchCatalog, openEngine } from "../../../e2e/engine";
import { language, languages } from "../../kit/i18n";
import { verbEmblems } from "./emblems";
import { twister as entry } from "./entry";
import { kindNotes, roomNotes, terrainNote, verbCaption } from "./explain";
import { framed, oriented, zoomed } from "./framing";
import { twister } from "./twister";

const catalog = await fetchCatalog("twister");
twister.learn(catalog);

/** Where everything lies: all that staging an event must get right. */
const things = ({ pieces, illusions, slots, players }) => ({
  pieces: pieces.map(({ token, square, wounded }) => `${token} ${square} ${wounded}`).toSorted(),
  illusions: illusions.map((illusion) => JSON.stringify(illusion)).toSorted(),
  rooms: slots.map(({ slot, face_up, room, turns }) => ({ slot, face_up, room, turns })),
  scores: players.map(({ score }) => score),
});

test("staging a step's events leaves everything where the engine has it, and each has its sentence", async () => {
  const { ask, close } = openEngine();
  const kinds = new Set();
  for (const [seed, army] of ["base", "dragons", "elements", "arcana", "arcana", "free"].entries()) {
    let status = await ask({ op: "new", game: "twister", players: 2 + (seed % 2), options: { army }, seed });
    let { view } = await ask({ op: "view", seat: -1 });
    for (let n = 0; !status.over && n < 350; n++) {
      const [seat] = status.to_act;
      const { move } = await ask({ op: "bot", seat, bot: n % 5 === 0 ? "random" : "easy", seed: n });
      status = await ask({ op: "apply", seat, move });
      const { view: after } = await ask({ op: "view", seat: -1 });
      for (const event of status.events) {
        kinds.add(event.type);
        const silent = ["recruited", "starter-picked", "stepped"].includes(event.type);
        expect(twister.narrate(event, ["A", "B", "C"]) === undefined, event.type).toBe(silent);
        view = twister.stage(view, event, after).view;
      }
      expect(things(view), `${army}: ${move}`).toEqual(things(after));
      view = after;
    }
  }
  close();
  expect(kinds.size).toBeGreaterThanOrEqual(32);
}, 120_000);

test("every character, object, terrain and action explains itself in both languages", () => {
  for (const code of languages) {
    language.value = code;
    for (const { id } of catalog.kinds) expect(kindNotes(id).at(-1), id).toMatch(/\w.*\.$/);
    for (const { id } of catalog.terrains) expect(terrainNote(id), id).toMatch(/\w.*\.$/);
    for (const verb of Object.keys(verbEmblems)) expect(Object.values(verbCaption(verb)).slice(0, 2), verb).not.toContain("");
  }
  expect(Object.keys(verbEmblems)).toHaveLength(29);
});

test("a house room says so", () => {
  language.value = "en";
  const notes = (standing) => roomNotes({ pair: 1, clockwise: true, squares: [], standing }).join(" ");
  expect([notes("house"), notes("published")]).toEqual([expect.stringContaining("house"), expect.not.stringContaining("house")]);
});

test("the form offers the quick set-up first, only higher targets, and an owner's sets", () => {
  const request = {
    seats: ["me", "me", "me"],
    content: [{ text: "; set=no \r\nRoom id=5a pair=5 turn=cw set=Mine standing=U\r\n" }],
  };
  expect(entry.valuesOf("setup", ["secret", "quick"], request)).toEqual(["quick", "secret"]);
  expect(entry.valuesOf("target", ["auto", "5", "6", "7", "8"], request)).toEqual(["auto", "7", "8"]);
  expect(entry.valuesOf("rooms", ["preset"], request)).toEqual(["preset", "mine"]);
});

test("the camera zooms in only where squares are too small, and never leaves the board", () => {
  const board = { x: 0, y: 1, width: 22, height: 10 };
  const corner = { x: 0, y: 1, width: 3, height: 3 };
  expect(framed({ size: { x: 1100, y: 500 }, board }, corner)).toEqual({ scale: 50, x: 0, y: -50 });
  const phone = { size: { x: 380, y: 440 }, board: oriented(board, -90) };
  const close = framed(phone, oriented(corner, -90));
  expect(close).toEqual({ scale: 48, x: -48, y: 440 });
  expect(zoomed(phone, close, 1, undefined, { x: 999, y: -999 })).toEqual(close);
  expect(zoomed(phone, close, 0.01).scale).toBe(20);
});
