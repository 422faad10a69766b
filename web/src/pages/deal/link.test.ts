import { expect, test } from "vitest";
import { addressOf, isPlayable } from "./link";

test.each([
  ["Beat my 61: https://example.org/club/#/deal/b?seats=me&code=abc see you", "/deal/b?seats=me&code=abc"],
  ["http://127.0.0.1:8080/daily/b?date=2027-01-31", "/daily/b?date=2027-01-31"],
  [" B-20270131 ", "/daily/b?date=2027-01-31"],
  ["ab cd&x", "/deal/a?code=ab+cd%26x"],
])("%s leads to %s", (pasted, address) => {
  expect(addressOf("a", pasted)).toBe(address);
});

test("a link is playable only with one seat for the player, bots in the others, and the game’s own values", () => {
  const info = { min_players: 1, max_players: 2, options: [{ id: "rival", values: ["x"], players: [1] }] };
  const playable = (seats, options = {}) => isPlayable(info, { seats, options });
  expect([playable(["me"], { rival: "x" }), playable(["bot:expert:200", "me"])]).toEqual([true, true]);
  for (const seats of [["bot:easy"], ["me", "me"], ["me", "bot:open"], ["me", "bot:easy", "bot:easy"]]) {
    expect(playable(seats), seats.join()).toBe(false);
  }
  expect([playable(["me"], { rival: "y" }), playable(["me", "bot:easy"], { rival: "x" })]).toEqual([false, false]);
});
