import { expect, test } from "vitest";
import { Refusal } from "../api/refusal";
import { language } from "../kit/i18n/i18n";
import { failureText, moveFailureText } from "./notice";

test("an illegal move is refused in French, with none of the server’s English", () => {
  language.value = "fr";
  const detail = "the red pile is empty (CON-12); valid choices: draw 1, draw 2";
  expect(moveFailureText(new Refusal({ status: 422, code: "empty-pile", detail }))).toBe(
    "Les règles interdisent ce coup\u00a0: rien n’a été joué. Choisissez-en un autre.",
  );
  expect(moveFailureText(new Refusal({ status: 422, code: "not-to-act", detail }))).toBe(
    "Ce n’est pas à vous de décider. Attendez les autres joueurs.",
  );
});

test("a refusal’s message quotes its figures", () => {
  language.value = "en";
  const refusal = (code, args) => failureText(new Refusal({ status: 409, code, detail: "", args }));
  expect(refusal("too-many-tables", { limit: 1 })).toMatch(/^You have made 1 table that is not over/);
  expect(refusal("too-many-imports", { limit: 200, megabytes: 64 })).toMatch(/200 games, or 64 MB/);
});
