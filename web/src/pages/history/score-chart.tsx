import type { VNode } from "preact";
import type uPlot from "uplot";
import { formatPoints } from "../../kit/board/cards";
import { language } from "../../kit/i18n/i18n";
import { usePlot } from "../../kit/ui/use-plot";
import { t } from "./messages";
import { type CountedGame, pointsIn } from "./played";

const HEIGHT = 220;
const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];

/** Games are spaced evenly, the oldest first, since those of one evening would otherwise hide each other. */
export function ScoreChart({ games, part }: { games: CountedGame[]; part?: string }): VNode {
  const points = games.map((played) => pointsIn(played, part));
  const mine = points.map(({ mine }) => mine);
  const root = usePlot(
    (element) => {
      const style = getComputedStyle(element);
      const colour = (name: string) => style.getPropertyValue(`--${name}`);
      const dateAt = (i: number, format: Intl.DateTimeFormatOptions) =>
        games[i] ? new Date(games[i].updated).toLocaleDateString(language.value, format) : "";
      const tick = (i: number) => dateAt(i, { day: "numeric", month: "short" });
      const axis = { font: `14px ${style.fontFamily}`, stroke: colour("ink-soft"), incrs: WHOLE_STEPS };
      // The legend shows the latest game until another is pointed at.
      const valueIn =
        (texts: string[]): uPlot.Series.Value =>
        (_chart, _value, _series, at) =>
          texts.at(at ?? -1) ?? "";
      const theirs = points.map(({ theirs }) => theirs);
      return {
        options: {
          height: HEIGHT,
          padding: [8, 20, 0, 0],
          cursor: { y: false, drag: { x: false } },
          scales: { x: { time: false, range: [0, Math.max(1, games.length - 1)] } },
          axes: [
            {
              ...axis,
              size: 30,
              space: 60,
              grid: { show: false },
              values: (_, ticks) => ticks.map(tick).map((date, i, dates) => (date === dates[i - 1] ? "" : date)),
            },
            { ...axis, size: 38, values: (_, ticks) => ticks.map(formatPoints) },
          ],
          series: [
            { label: t("chart.date"), value: valueIn(games.map((_, i) => dateAt(i, { dateStyle: "medium" }))) },
            {
              label: t("chart.mine"),
              value: valueIn(mine.map(formatPoints)),
              stroke: colour("mine"),
              width: 2.5,
              points: { fill: colour("mine") },
            },
            {
              label: t("chart.theirs"),
              value: valueIn(theirs.map(formatPoints)),
              stroke: colour("theirs"),
              width: 1.5,
              dash: [6, 4],
            },
          ],
        },
        data: [[...games.keys()], mine, theirs],
      };
    },
    [games.map(({ id }) => id).join(), part, language.value],
  );
  const summary = { n: mine.length, lowest: Math.min(...mine), highest: Math.max(...mine), latest: mine.at(-1) ?? 0 };
  return <div ref={root} class="history-chart" role="img" aria-label={t("chart.summary", summary)} />;
}
