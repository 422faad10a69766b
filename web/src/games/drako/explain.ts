import type { Reason } from "../../api/types";
import { amountSentence, fateOf } from "../../kit/board/reason";
import { legendName } from "./catalog";
import { t } from "./messages/reason";
import type { Legend } from "./types";

export function explain(reason: Reason): string | undefined {
  const { kind, subject, count: n, good } = reason;
  const amount = `amount.${kind}`;
  if (t.has(amount)) return amountSentence(reason, t(amount, { n }));
  const legend = subject ? legendName(subject as Legend) : "";
  return t.has(kind) ? t(kind, { n, good, legend, fate: fateOf(reason) }) : undefined;
}
