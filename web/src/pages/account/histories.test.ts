import { expect, test } from "vitest";
import { sumResults, tablesInOrder } from "./histories";

const onDays = (...days) => days.map((day) => ({ id: day, updated: `2026-01-${day}T12:00:00Z` }));

test("two histories are listed only as far as both are known", () => {
  const ids = (hasOlder) => tablesInOrder([{ tables: onDays(20, 15), hasOlder }, { tables: onDays(18, 11) }]).map(({ id }) => id);
  expect(ids(true)).toEqual([20, 18, 15]);
  expect(ids(false)).toEqual([20, 18, 15, 11]);
});

test("results add up by game and by rival, and keep the best score", () => {
  const counts = (played, best) => ({ played, won: 1, assisted: 0, best });
  const rival = (value, played, best) => ({ option: "opponent", value, ...counts(played, best) });
  expect(
    sumResults([
      { game: "a", ...counts(3, 50), rivals: [rival("x", 3, 50)] },
      { game: "a", ...counts(2, 70), rivals: [rival("x", 1), rival("y", 1, 70)] },
    ]),
  ).toEqual([{ game: "a", ...counts(5, 70), won: 2, rivals: [{ ...rival("x", 4, 50), won: 2 }, rival("y", 1, 70)] }]);
});
