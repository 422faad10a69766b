import { execFileSync } from "node:child_process";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { binary } from "../e2e/server";
import { findGame } from "./games";
import { language, languages } from "./kit/i18n/i18n";

const figuresOf = (elements) =>
  elements.flatMap((element) => {
    if (element.type === 0 || element.value === undefined) return [];
    return [element.value, ...Object.values(element.options ?? {}).flatMap((option) => figuresOf(option.value))];
  });

/** The nouns that follow a count, in both languages. */
const COUNTED =
  "points|cards|cartes|allies|alliés|pearls|perles|races|peuples|wounds|blessures|tokens|pions|keys|clés|lords|seigneurs|" +
  "players|joueurs|turns|tours|actions|steps|moves|coups|characters|caractères|tables|files|fichiers|spiders|araignées|games|parties";

/** Each value that is followed by a plural noun, outside any choice of plural form. */
const fixedPlurals = (elements) =>
  elements.flatMap((element, i) => {
    if (element.type === 5) return Object.values(element.options).flatMap((option) => fixedPlurals(option.value));
    const counted = [1, 2].includes(element.type) && new RegExp(`^ (${COUNTED})(?!\\p{L})`, "iu").test(elements[i + 1]?.value);
    return counted && !["name", "who"].includes(element.value) ? [element.value] : [];
  });

describe.each(Object.entries(import.meta.glob(["./**/*messages.ts", "./games/*/messages/*.ts"], { eager: true })))(
  "%s",
  (_, { t }) => {
    test("each message has both languages, with the same figures and no straight apostrophe", () => {
      for (const [key, texts] of Object.entries(t.messages)) {
        const [en, fr] = texts.map((text) => new Set(figuresOf(new IntlMessageFormat(text).getAst())));
        expect(fr, key).toEqual(en);
        for (const text of texts) expect(text, key).toMatch(/^[^']+$/);
      }
    });

    test("a noun agrees with the number before it", () => {
      const wrong = Object.entries(t.messages).filter(([, texts]) =>
        texts.some((text) => fixedPlurals(new IntlMessageFormat(text).getAst()).length > 0),
      );
      expect(wrong).toEqual([]);
    });
  },
);

test("every game of the server has a client, and words for each option and value", () => {
  for (const info of JSON.parse(execFileSync(binary, ["games", "--json"]))) {
    const game = findGame(info.id);
    for (const code of languages) {
      language.value = code;
      for (const { text } of game.optionPresets?.presets ?? []) expect(text().title).not.toBe("");
      for (const { id, values } of info.options) {
        expect(game.optionText(id).title, id).not.toBe("");
        for (const value of values.filter((v) => v !== "on" && v !== "off"))
          expect(game.valueText(id, value).title, value).not.toBe("");
      }
    }
  }
});
