import type { Reason } from "../../api/types";
import { amountSentence, fateOf } from "../../kit/board/reason";
import { cardFace, nameOf } from "./catalog";
import { t } from "./messages/reason";
import { midSentence } from "./pieces/card-text";
import type { View } from "./types";

export function explain(reason: Reason, view: View): string | undefined {
  const { kind, subject, count: n } = reason;
  const amount = `amount.${kind}`;
  if (t.has(amount)) return amountSentence(reason, t(amount, { n }));
  const face = subject ? cardFace(view, subject) : undefined;
  const card = face ? midSentence(nameOf(face)) : "";
  return t.has(kind) ? t(kind, { card, points: face?.points ?? 0, fate: fateOf(reason) }) : undefined;
}
