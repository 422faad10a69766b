import type { VNode } from "preact";
import type { Schemas } from "../../api/types";
import { findGame } from "../../games";
import { language } from "../../kit/i18n/i18n";
import { type Plot, usePlot } from "../../kit/ui/use-plot";
import { t } from "./messages";

const HEIGHT = 190;
const axis = { stroke: "#5f4a36", font: '14px "Alegreya Sans"', grid: { stroke: "#8d765933" }, ticks: { show: false } };
const plain = (_: unknown, figures: number[]) => figures.map(String);

const bound = { stroke: "transparent", points: { show: false } };

const plotOf = ({ points, games }: Schemas["RatingCurve"]): Plot => ({
  options: {
    height: HEIGHT,
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, range: () => [games - points.length + 0.75, games + 0.25] } },
    axes: [
      {
        ...axis,
        label: t("games"),
        labelFont: axis.font,
        labelSize: 18,
        size: 26,
        incrs: [1, 2, 5, 10, 20, 50, 100],
        values: plain,
      },
      { ...axis, size: 44, values: plain },
    ],
    series: [{}, bound, bound, { stroke: "#7a4f12", width: 2.5, points: { fill: "#7a4f12" } }],
    bands: [{ series: [1, 2], fill: "#e9c46f66" }],
  },
  data: [
    points.map((_, i) => games - points.length + i + 1),
    ...[1, -1, 0].map((side) => points.map(({ rating, deviation }) => rating + side * deviation)),
  ],
});

/** A member's rating after each game, within one standard deviation. */
export function Curve({ curve }: { curve: Schemas["RatingCurve"] }): VNode {
  const { game, points, rating, deviation, rank, games } = curve;
  const frame = usePlot(() => plotOf(curve), [JSON.stringify(points), language.value]);
  return (
    <div>
      <p>
        <b>{findGame(game)?.name}</b> · {t("curve.summary", { rating: String(rating), deviation, rank, games })}
      </p>
      <div ref={frame} role="img" aria-label={t("curve.label", { first: String(points[0]?.rating), last: String(rating) })} />
    </div>
  );
}
