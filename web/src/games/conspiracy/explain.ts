import type { Reason } from "../../api/types";
import { amountSentence, fateOf } from "../../kit/board/reason";
import { t } from "./messages/reason";

export function explain(reason: Reason): string | undefined {
  const { kind, count: n, good } = reason;
  const amount = `amount.${kind}`;
  if (t.has(amount)) return amountSentence(reason, t(amount, { n }));
  return t.has(kind) ? t(kind, { n, good, fate: fateOf(reason) }) : undefined;
}
