import { expect, test } from "vitest";
import { dictionary } from "./i18n";

const t = dictionary({ turn: ["The turn of {name}", "Le tour de {name}"], asks: ["Ask {name}", "Demande {name}"] });

test.each([
  ["Ana", "Le tour d’Ana"],
  ["Benoît", "Le tour de Benoît"],
  ["Élise", "Le tour d’Élise"],
  ["Yann", "Le tour de Yann"],
  ["A1", "Le tour de A1"],
])("French elides before a name that begins with a vowel: %s", (name, sentence) => {
  expect(t.in("fr", "turn", { name })).toBe(sentence);
});

test("a word that merely ends in de is left whole", () => {
  expect(t.in("fr", "asks", { name: "Ana" })).toBe("Demande Ana");
});
