import type { Result } from "../../api/types";
import type { ScoreSheet } from "../../kit/game";
import { captionsOf } from "../../kit/i18n/i18n";
import { t } from "./messages/board";
import type { View } from "./types";

export const partTitle = (part: string): string => captionsOf(t)(`part.${part}`).title;

export function score({ players, ending, idle_limit }: View, { winners }: Result): ScoreSheet {
  const parts = [
    { title: t("part.escapes"), points: players.map(({ escapes }) => escapes) },
    { title: t("part.kills"), points: players.map((player) => player.score - player.escapes - player.pentacles) },
  ];
  if (players.some(({ pentacles }) => pentacles > 0)) {
    parts.push({ title: t("part.pentacle"), points: players.map(({ pentacles }) => pentacles) });
  }
  const notes = [
    ending && ending !== "target" && t(`ending.${ending}`, { n: idle_limit }),
    winners.length > 1 && t("ending.shared"),
  ];
  return { parts, note: notes.filter(Boolean).join(" ") || undefined };
}
