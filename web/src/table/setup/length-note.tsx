import type { VNode } from "preact";
import type { GameEntry } from "../../kit/game";
import { t } from "./messages";

/** Someone who looks in twice a day answers, on average, six hours after play has come to them. */
const ANSWERS_A_DAY = 4;

/** How long so many changes of hands take, in the unit that suits. */
export function lengthText(handovers: number): string {
  const days = Math.max(1, Math.round(handovers / ANSWERS_A_DAY));
  return days < 14 ? t("length.days", { n: days }) : t("length.weeks", { n: Math.round(days / 7) });
}

/** Says how long a game is likely to last between people who are not at their screens together. */
export function LengthNote({ game, players }: { game: GameEntry; players: number }): VNode | null {
  const [plain, ordered] = [game.handovers[players], game.suggestedOrders?.handovers[players]];
  if (!plain) return null;
  return (
    <p class="note">
      {t("length", { n: plain, length: lengthText(plain) })} {ordered && t("length.orders", { length: lengthText(ordered) })}
    </p>
  );
}
