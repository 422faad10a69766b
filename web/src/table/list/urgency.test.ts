import { expect, test } from "vitest";
import { isHidden, waitingInOrder } from "./urgency";

const people = [{ kind: "human" }, { kind: "human" }];
const table = (id, more) => ({
  id,
  status: "playing",
  seats: people,
  my_seats: [0],
  my_turn: true,
  updated: "2026-03-10",
  ...more,
});

test("the tables that wait come by the time left, then by how long they have waited", () => {
  const tables = [
    table("no clock", {}),
    table("a day", { left_ms: 86_400_000 }),
    table("not my turn", { left_ms: 5, my_turn: false }),
    table("no clock, older", { updated: "2026-03-01" }),
    table("out of time", { left_ms: 0 }),
  ];
  expect(waitingInOrder(tables).map(({ id }) => id)).toEqual(["out of time", "a day", "no clock, older", "no clock"]);
});

test("a hidden table comes back only while other people wait for the player", () => {
  const againstBot = table("bot", { hidden: true, seats: [{ kind: "human" }, { kind: "bot" }] });
  const tables = [againstBot, table("their turn", { hidden: true, my_turn: false }), table("my turn", { hidden: true })];
  expect(tables.map(isHidden)).toEqual([true, true, false]);
  expect(waitingInOrder(tables).map(({ id }) => id)).toEqual(["my turn"]);
});
