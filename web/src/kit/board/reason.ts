// The coach's reason for a move is a count that is certain after it. A game words it, with this for its plain amounts.
import type { Reason } from "../../api/types";
import { signed } from "./cards";
import { t } from "./reason-messages";

/** Says what becomes of an amount, such as "5 pearls". "Only" marks a change that the other move takes further. */
export function amountSentence({ count, before, higher, good }: Reason, amount: string): string {
  if (count === before) return t(higher ? "same.higher" : "same.lower", { amount, good, zero: count === 0 });
  const values = { amount, change: signed(count - before), only: count > before !== higher };
  return t(count > before ? "up" : "down", values);
}

/** What becomes of something that either holds or does not. */
export function fateOf({ count, before }: Reason): "gained" | "kept" | "lost" | "lacking" {
  if (count > 0) return before > 0 ? "kept" : "gained";
  return before > 0 ? "lost" : "lacking";
}
