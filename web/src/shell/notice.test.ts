import { expect, test } from "vitest";
import { Refusal } from "../api/refusal";
import { language } from "../kit/i18n/i18n";
import { moveFailure } from "./notice";

test("an illegal move is refused in French, with the server’s reason kept apart", () => {
  language.value = "fr";
  const detail = "the red pile is empty (CON-12); valid choices: draw 1, draw 2";
  expect(moveFailure(new Refusal({ status: 422, code: "empty-pile", detail }))).toEqual({
    text: "Les règles ne permettent pas ce coup. Rien n’a été joué.",
    reason: "the red pile is empty (CON-12)",
  });
  expect(moveFailure(new Refusal({ status: 422, code: "not-to-act", detail }))).toEqual({
    text: "Ce n’est pas à vous de décider.",
  });
});
