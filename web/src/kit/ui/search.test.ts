import { expect, test } from "vitest";
import { matches } from "./search";

test.each([
  ["", true],
  ["  ELEMENTAIRE ", true],
  ["e\u0301le\u0301m", true],
  ["feu l'élémentaire", true],
  ["coeur", true],
  ["feu eau", false],
  [".*x", false],
])("searching for %j", (query, found) => {
  expect(matches(query, ["L’Élémentaire de Feu", "Un cœur"])).toBe(found);
});
