import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pathOf, sentenceOf, tagOf } from "./notices";

test("every subject that the server sends has its own sentence in each language", () => {
  const source = readFileSync(new URL("../../../internal/notify/news.go", import.meta.url), "utf8");
  const subjects = [undefined, ...[...source.matchAll(/Subject = "(\w+)"/g)].map(([, about]) => about)];
  const said = subjects.flatMap((about) => ["en", "fr"].map((language) => sentenceOf({ about, language })));
  expect(subjects).toContain("time");
  expect(new Set(said.filter(Boolean)).size).toBe(2 * subjects.length);
});

test.each([
  [{ table: "abc" }, "/t/abc"],
  [{ page: "/club/abc/results" }, "/club/abc/results"],
  [{ page: "//example.org" }, "/t/%2F%2Fexample.org"],
])("a tap on %o opens %s", (notice, path) => {
  expect(pathOf(tagOf(notice))).toBe(path);
});
