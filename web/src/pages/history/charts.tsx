import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameEntry, GameModule } from "../../kit/game";
import { language } from "../../kit/i18n/i18n";
import { t as kit } from "../../kit/i18n/messages";
import { useLoaded } from "../../shell/loading";
import { t } from "./messages";
import { type CountedGame, partsIn, pointsIn } from "./played";
import { ScoreChart } from "./score-chart";

const sides = ["mine", "theirs"] as const;

/** The charts of one game, from its games with the latest first. */
export function Charts({ game, games }: { game: GameEntry; games: CountedGame[] }): VNode {
  const { value: module } = useLoaded(game.load, []);
  const [chosen, setChosen] = useState("");
  const withParts = games.filter(({ parts }) => parts);
  const parts = module ? partsIn(withParts) : [];
  const part = parts.includes(chosen) ? chosen : undefined;
  return (
    <section class="sheet paper history-charts">
      <header>
        <h2>{t("chart.time", { game: game.name })}</h2>
        <select aria-label={t("chart.part")} value={part ?? ""} onChange={(event) => setChosen(event.currentTarget.value)}>
          <option value="">{kit("total")}</option>
          {parts.map((name) => (
            <option key={name} value={name}>
              {module?.partTitle(name)}
            </option>
          ))}
        </select>
      </header>
      <ScoreChart games={(part ? withParts : games).toReversed()} part={part} />
      {module && parts.length > 0 && <PartBars games={withParts} module={module} />}
    </section>
  );
}

function PartBars({ games, module }: { games: CountedGame[]; module: GameModule }): VNode {
  const mean = (part: string, side: (typeof sides)[number]) =>
    games.reduce((sum, played) => sum + pointsIn(played, part)[side], 0) / games.length;
  const rows = partsIn(games)
    .map((part) => ({ part, mine: mean(part, "mine"), theirs: mean(part, "theirs") }))
    .sort((a, b) => b.mine - a.mine);
  const longest = Math.max(1, ...rows.flatMap(({ mine, theirs }) => [Math.abs(mine), Math.abs(theirs)]));
  return (
    <>
      <h2>{t("chart.parts")}</h2>
      <table class="history-parts">
        <thead>
          <tr>
            <th scope="col">{t("chart.part")}</th>
            {sides.map((side) => (
              <th key={side} scope="col">
                {t(`chart.${side}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.part}>
              <th scope="row">{module.partTitle(row.part)}</th>
              {sides.map((side) => (
                <td key={side}>
                  <span
                    class={row[side] < 0 ? "history-bar history-bar-loss" : "history-bar"}
                    style={{ "--share": Math.abs(row[side]) / longest, color: `var(--${side})` }}
                  />
                  {row[side].toLocaleString(language.value, { maximumFractionDigits: 1 }).replace("-", "−")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
