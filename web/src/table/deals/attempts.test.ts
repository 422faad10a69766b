import { expect, test } from "vitest";
import { bestStreak, currentStreak, firstByDay } from "./attempts";

const attempt = (date, rest) => ({
  date,
  started: `${date}T12:00:00Z`,
  over: true,
  counts: true,
  outcome: { won: false },
  ...rest,
});
const days = (...attempts) => firstByDay(attempts.map((one) => (typeof one === "string" ? attempt(one) : one)));

test("a streak runs over months and years, and lasts until a whole day is missed", () => {
  const attempts = days("2027-12-30", "2027-12-31", "2028-01-01", "2028-02-28", "2028-02-29");
  expect(["2028-02-29", "2028-03-01", "2028-03-02"].map((today) => currentStreak(attempts, today))).toEqual([2, 2, 0]);
  expect(bestStreak(attempts)).toBe(3);
});

test("a deal under way keeps the streak; one given up or played late does not", () => {
  const streakWith = (rest) => currentStreak(days("2027-03-27", attempt("2027-03-28", rest)), "2027-03-28");
  expect(streakWith({ over: false, outcome: undefined })).toBe(1);
  expect(streakWith({ outcome: undefined })).toBe(0);
  expect(streakWith({ counts: false })).toBe(0);
});

test("of two hosts’ attempts at one deal, the one that began first stands", () => {
  const [early, late] = [attempt("2027-01-05", { started: "2027-01-05T08:00:00Z" }), attempt("2027-01-05")];
  for (const both of [days(early, late), days(late, early)]) expect([...both.values()]).toEqual([early]);
});
