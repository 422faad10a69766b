import type { VNode } from "preact";
import { language } from "../../../kit/i18n/i18n";
import { Icon } from "../../../kit/ui/icon";
import { lordValues } from "../catalog";
import { t } from "../messages/board";
import { guildSymbols } from "../pieces/emblems";
import type { View } from "../types";

/** The chance that a draw shows at least one of the cards wanted. */
export function chanceOfAny(wanted: number, deck: number, draw: number): number {
  let none = 1;
  for (let i = 0; i < Math.min(draw, deck); i++) none *= Math.max(0, deck - wanted - i) / (deck - i);
  return 1 - none;
}

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

/** What the lord deck holds, by guild and value, and for a draw the chance of each. */
export function Odds({ view, draw }: { view: View; draw: number }): VNode {
  const deck = sum(view.guilds.map((guild) => sum(guild.in_deck)));
  const chance = (wanted: number) => chanceOfAny(wanted, deck, draw).toLocaleString(language.value, { style: "percent" });
  return (
    <table class="odds">
      {draw > 0 && <caption>{t("draw.odds")}</caption>}
      <tbody>
        <tr>
          <td />
          {lordValues().map((value) => (
            <th key={value}>{value}</th>
          ))}
        </tr>
        {view.guilds.map(({ colour, in_deck: counts }) => (
          <tr key={colour} class={`guild-${colour}`}>
            <th>
              <Icon path={guildSymbols[colour]} />
            </th>
            {counts.map((count, i) => (
              <td key={i}>{count || "·"}</td>
            ))}
            {draw > 0 && <th>{chance(sum(counts))}</th>}
          </tr>
        ))}
        {draw > 0 && (
          <tr>
            <td />
            {lordValues().map((value, i) => (
              <th key={value}>{chance(sum(view.guilds.map((guild) => guild.in_deck[i] ?? 0)))}</th>
            ))}
          </tr>
        )}
      </tbody>
    </table>
  );
}
