import { expect, test } from "vitest";
import { usualGame } from "./usual-game";

const table = (day, game, rest = {}) => ({
  game,
  options: {},
  status: "over",
  updated: `2026-01-${day}T12:00:00Z`,
  seats: [{ name: "Ana" }, { bot: "easy" }],
  my_seats: [0],
  ...rest,
});

test("the usual game is the most played, and of those the latest", () => {
  expect(usualGame([table(10, "a"), table(11, "a"), table(12, "b")])).toEqual({
    game: "a",
    options: {},
    seats: ["me", "bot:easy"],
  });
  expect(usualGame([table(10, "a"), table(12, "b")]).game).toBe("b");
});

test("a friend’s seat is opened again, and those who shared the device keep their names", () => {
  const seats = [{ name: "Ben" }, { name: "Ana" }, { name: "Zoé" }];
  expect(usualGame([table(10, "a", { seats, my_seats: [1, 2] })]).seats).toEqual(["me", "open", "me:Zoé"]);
});

test("imported games, prepared positions, known deals and tables that never began or were abandoned make no habit", () => {
  const others = [
    { origin: "imported" },
    { prepared: true },
    { known_deal: true },
    { status: "waiting" },
    { abandoned: true },
    { my_seats: [] },
  ];
  expect(usualGame(others.map((rest) => table(10, "a", rest)))).toBeUndefined();
});
