import { expect, test } from "vitest";
import { games } from "../../games";
import { milestoneAt, opponentAfter, opponentAt, opponentsOf, progressOf, requestAgainst } from "./opponents";

const solo = games.find(({ automas }) => automas);
const duel = games.find(({ automas }) => !automas);
const [first, second, third, , last] = solo.automas.values;

const win = (table, margin, day) => ({ table, margin, at: `2026-01-${day}T12:00:00Z` });
const count = (rest) => ({ played: 2, won: 1, assisted: 0, known: 0, ...rest });
const onHost = (...rivals) => ({ game: solo.id, rivals, bots: [] });

test("two hosts’ results add up: the earlier first win stands, and so does the first of two equal records", () => {
  const [helped, early, late] = [win("helped", 30, 10), win("early", 9, 11), win("late", 9, 12)];
  const [{ count: total }] = opponentsOf(solo, [
    onHost(count({ value: first, first_win: late, first_unaided: late, record: late })),
    onHost(count({ value: first, won: 2, assisted: 1, first_win: helped, first_unaided: early, record: early })),
  ]);
  expect(total).toEqual({ played: 4, won: 3, assisted: 1, known: 0, first_win: helped, first_unaided: early, record: early });
  expect(["helped", "early", "late"].map((table) => milestoneAt(table, total))).toEqual([
    "first-win",
    "first-unaided",
    undefined,
  ]);
  expect(milestoneAt("late", { ...total, record: late })).toBe("record");
});

test("the next opponent is the next unbeaten one, going round, and otherwise the next harder", () => {
  const beating = (...values) => opponentsOf(solo, [onHost(...values.map((value) => count({ value })))]);
  expect(progressOf(beating(second, last))).toEqual({ n: 2, of: 5 });
  expect(opponentAfter(beating(second), first).id).toBe(third);
  expect(opponentAfter(beating(first), last).id).toBe(second);
  expect(opponentAfter(beating(...solo.automas.values), first).id).toBe(second);
  expect(opponentAfter(beating(...solo.automas.values), last)).toBeUndefined();
});

test("a table counts against its automa if the game has any, and otherwise against its level of bot", () => {
  expect(opponentAt(duel, { outcome: { bot: "easy" } })).toBe("easy");
  expect(opponentAt(solo, { outcome: { bot: "easy" } })).toBeUndefined();
  expect(opponentAt(solo, { outcome: {}, rival: { value: last } })).toBe(last);
  expect(opponentAt(solo, { rival: { value: last } })).toBeUndefined();
});

test("another game keeps a table’s options, and names the automa that was drawn", () => {
  const { option } = solo.automas;
  const like = { seats: [{}], options: { [option]: "random", other: "on" } };
  expect(requestAgainst(solo, last, like)).toEqual({ game: solo.id, seats: ["me"], options: { [option]: last, other: "on" } });
});
