import { expect, test } from "vitest";
import { eventsFrom, lastMoveOf } from "./entries";

const log = [
  { seq: 1, kind: "start", seat: -1, events: [] },
  { seq: 2, kind: "move", seat: 0, events: ["a"] },
  { seq: 3, kind: "move", seat: 1, events: ["b"] },
  { seq: 4, kind: "move", seat: 0, events: ["c"] },
  { seq: 5, kind: "undo", seat: 0, undoes: 4, events: [] },
];

test("an undone move is neither the seat's last nor among the events", () => {
  expect(lastMoveOf(log, 0)).toBe(2);
  expect(eventsFrom(log, 2)).toEqual(["a", "b"]);
});

test("nothing is new to someone who has not moved", () => {
  expect(eventsFrom(log, lastMoveOf(log, -1))).toEqual([]);
});

test("a take-back removes every move since the one that it names, and a request for one none", () => {
  const asked = [...log, { seq: 6, kind: "propose", seat: 0, undoes: 2, events: [] }];
  expect(eventsFrom(asked, 0)).toEqual(["a", "b"]);
  expect(eventsFrom([...asked, { seq: 7, kind: "take-back", seat: 0, undoes: 2, events: [] }], 0)).toEqual([]);
});
