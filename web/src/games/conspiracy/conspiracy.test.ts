import { beforeAll, expect, test } from "vitest";
import { fetchCatalog, randomSteps } from "../../../e2e/engine";
import { language, languages } from "../../kit/i18n/i18n";
import { passesByItself } from "./board/autoplay";
import { chanceOfAny } from "./board/odds";
import { alwaysOfferReplay } from "./board/preferences";
import { conspiracy } from "./conspiracy";
import { locationEffect } from "./pieces/card-text";
import { locationEmblems, lordEmblems, opponentEmblems } from "./pieces/emblems";

beforeAll(async () => conspiracy.setCatalog(await fetchCatalog("conspiracy")));

/** Where every card and token lies: all that animating an event must get right. */
const pieces = (view) => ({
  ...view,
  decision: undefined,
  force: undefined,
  offered: view.decision === "search-locations" ? [] : view.offered,
  display: view.display.toSorted(),
  guilds: view.guilds.map((guild) => guild.pile),
  chambers: view.chambers.map(({ slots, pearls }) => ({ pearls, slots: slots.map(({ worth: _, ...slot }) => slot) })),
  solo: view.solo && { ...view.solo, extra_turns: view.chambers[0].slots.length === 15 ? 0 : view.solo.extra_turns },
});

test("animating a step's events leaves every card where the engine has it, and each has its sentence", async () => {
  const kinds = new Set();
  const setups = Array.from({ length: 60 }, (_, i) => ({ game: "conspiracy", players: i % 2 ? 1 : 4 }));
  for await (const { before, events, after, name } of randomSteps(setups)) {
    let view = before;
    for (const event of events) {
      kinds.add(event.type);
      view = conspiracy.animate(view, event, after).view;
      expect(conspiracy.narrate(event, ["A", "B", "C", "D"])).toBeDefined();
    }
    expect(pieces(view), name).toEqual(pieces(after));
  }
  expect(kinds.size).toBeGreaterThanOrEqual(23);
}, 120_000);

test("every card has its own emblem, and every location its words", () => {
  const emblems = [lordEmblems, locationEmblems, opponentEmblems].flatMap(Object.values);
  expect(new Set(emblems).size).toBe(30 + 29 + 5);
  for (const code of languages) {
    language.value = code;
    for (const length of ["short", "long"]) {
      const texts = Object.keys(locationEmblems).map((id) => locationEffect(id, length));
      expect(new Set(texts).size).toBe(29);
      expect(texts).not.toContain("");
    }
  }
});

test("the board always stops for the Replay token, or by choice only when it is new, on the last turn, or after an undo", () => {
  const [began, earned] = [{ type: "turn-began" }, { type: "replay-earned" }];
  const view = { decision: "replay" };
  expect(passesByItself({ view, events: [earned, began] })).toBe(false);
  alwaysOfferReplay.value = false;
  expect(passesByItself({ view, events: [earned, began] })).toBe(true);
  expect(passesByItself({ view, events: [began, earned] })).toBe(false);
  expect(passesByItself({ view: { ...view, ender: 1 }, events: [earned, began] })).toBe(false);
  expect(passesByItself({ view, events: [earned, began], rewound: true })).toBe(false);
});

test("odds", () => {
  expect(chanceOfAny(5, 60, 1)).toBeCloseTo(5 / 60);
  expect(chanceOfAny(1, 4, 3)).toBeCloseTo(0.75);
  expect([chanceOfAny(0, 10, 3), chanceOfAny(1, 2, 3), chanceOfAny(0, 0, 1)]).toEqual([0, 1, 0]);
});
