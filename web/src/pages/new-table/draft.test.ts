import { expect, test } from "vitest";
import { draftOf, lastDraft, requestOf } from "./draft";

const info = {
  id: "toy",
  min_players: 1,
  max_players: 3,
  options: [
    { id: "foe", values: ["cat", "dog"], default: "cat", players: [1] },
    { id: "fast", values: ["off", "on"], default: "off" },
  ],
};
const request = (saved) => requestOf(info, lastDraft(info, saved), (seat) => `Player ${seat + 1}`);

test("a first visit plays a normal bot with the defaults", () => {
  expect(request({})).toEqual({ game: "toy", seats: ["me", "bot:normal"], options: { fast: "off" } });
});

test("the last choices come back, with only the options that apply", () => {
  const saved = { players: 3, seats: [{}, { kind: "me", name: " Zoé " }, { kind: "me" }], options: { foe: "dog", fast: "on" } };
  expect(request(saved)).toEqual({ game: "toy", seats: ["me", "me:Zoé", "me:Player 3"], options: { fast: "on" } });
  expect(request({ ...saved, players: 1 }).options).toEqual({ foe: "dog", fast: "on" });
});

test("a solo table has no clock and is not listed, whatever the last table had", () => {
  const saved = { public: true, clock: { kind: "days", days: 3 } };
  expect(request({ ...saved, players: 2 })).toMatchObject({ public: true, clock: { days: 3 } });
  expect(request({ ...saved, players: 1 })).toEqual(request({ players: 1 }));
});

test.each([
  { seats: ["me"], options: { foe: "dog", fast: "on" } },
  { seats: ["me", "me:Zoé: 2", "bot:expert"], options: { fast: "off" }, hints: true, clock: { seconds: 600 } },
  { seats: ["me", "open"], options: { fast: "on" }, public: true, clock: { days: 7 } },
])("a preset fills the form in as it was saved: %j", (preset) => {
  expect(requestOf(info, draftOf(info, preset), String)).toMatchObject(preset);
});

test("choices that the game does not offer give way to the defaults", () => {
  expect(request({ players: 9, seats: [null, { kind: "bot:god" }], options: { fast: 1, gone: "on" } })).toEqual(request({}));
});
