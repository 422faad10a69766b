// What the coach says of a move: the chance and the margin after it, and why.
import type { VNode } from "preact";
import type { Reason, Schemas } from "../../api/types";
import { isPhone } from "../../kit/board/screen";
import type { GameModule } from "../../kit/game";
import { language } from "../../kit/i18n/i18n";
import { percent } from "./advise";
import { t } from "./messages";

/** A reason in words. It is good if it speaks for the move. */
export interface Explanation {
  text: string;
  good: boolean;
}

/** It gives nothing for a kind of reason that this client has no words for. */
export function explained(game: GameModule, why: Reason | undefined, view: unknown, names: string[]): Explanation | undefined {
  if (!why) return undefined;
  const { kind, count, good } = why;
  const text = kind === "win" || kind === "loss" ? t(`why.${kind}`, { holds: count > 0 }) : game.explain(why, view, names);
  return text ? { text, good } : undefined;
}

const marginText = (margin: number): string =>
  margin.toLocaleString(language.value, { signDisplay: "exceptZero", minimumFractionDigits: 1 }).replace("-", "−");

export function Outlook({ chance, margin }: Schemas["Outlook"]): VNode {
  const figures = { chance: percent(chance), margin: marginText(margin) };
  return (
    <small class="outlook" title={t("outlook.help")}>
      <span class={isPhone.value ? "sr-only" : undefined}>{t("outlook", figures)}</span>
      {isPhone.value && <span aria-hidden="true">{t("outlook.short", figures)}</span>}
    </small>
  );
}

export function Why({ why }: { why?: Explanation }): VNode | null {
  return why ? <i class={why.good ? "why" : "why why-not"}>{why.text}</i> : null;
}
