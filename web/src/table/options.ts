import type { Caption, GameEntry, OptionSources } from "../kit/game";
import { t } from "./screen-messages";

/** A table’s options in plain words, without those that are off or have no effect. */
export function optionCaptions(
  game: GameEntry,
  options: Record<string, string>,
  sourcesOf?: (option: string) => OptionSources,
): Caption[] {
  return Object.entries(options).flatMap(([id, value]): Caption | [] => {
    if (value === "off" || game.voidOptions?.(options).includes(id)) return [];
    if (value === "on") return game.optionText(id);
    const { title, note } = game.valueText(id, value, sourcesOf?.(id));
    return { title: t("option", { option: game.optionText(id).title, value: title || value }), note };
  });
}

export const optionsText = (game: GameEntry, options: Record<string, string>): string =>
  optionCaptions(game, options)
    .map(({ title }) => title)
    .join(" · ");
