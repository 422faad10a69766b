import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fetchCatalog } from "../e2e/engine";
import { games } from "./games";
import { language, languages } from "./kit/i18n/i18n";

const rules = new URL("../../docs/rules/", import.meta.url);

/** The numbered rules that bear the mark [H]. A rule runs from its number to the next one, or to the next heading. */
function markedAsOurs(game) {
  const pages = readdirSync(rules).filter((name) => name.startsWith(game));
  const passages = pages.flatMap((name) =>
    readFileSync(new URL(name, rules), "utf8").split(/^(?=(?:- |\| )?\*\*[A-Z]+-\d|#+ )/m),
  );
  return passages.flatMap((text) => (/\[H\b/.test(text) && text.match(/^\W*\*\*([A-Z]+-\d+)/)?.[1]) || []);
}

/** The ids of all that a catalog names. */
const namedIn = (catalog) =>
  Object.values(catalog)
    .flat()
    .map((component) => component.card ?? component)
    .flatMap(({ id, name }) => (name ? id : []));

describe.each(games)("the reference of $name", async (game) => {
  const catalog = await fetchCatalog(game.id);
  const module = await game.load();
  module.setCatalog(catalog);
  const { reference } = await module.reference();

  test("lists the house rulings of docs/rules, and no other", () => {
    expect(Object.keys(reference().rulings).sort()).toEqual(markedAsOurs(game.id).sort());
  });

  test.each(languages)("draws and explains every component of the catalog (%s)", (code) => {
    language.value = code;
    const entries = reference().groups.flatMap((group) => group.entries);
    expect(entries.map(({ id }) => id)).toEqual(expect.arrayContaining(namedIn(catalog)));
    for (const { id, name, notes, art } of entries) {
      expect(art, id).toBeTruthy();
      for (const text of [name[code], notes.join("")]) expect(text, id).toMatch(/\p{L}{2}/u);
      expect(notes.join(), id).not.toMatch(/undefined|\{/);
    }
  });
});
