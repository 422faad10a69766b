import "./score-table.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ScoreSheet } from "../game";
import { t } from "../i18n/messages";
import { Icon, icons } from "../ui/icon";
import { formatPoints } from "./cards";
import { atAnimationSpeed } from "./motion";

const PART_TIME = 650;

/** Counts the parts of a score one after another. It returns how many are in; one more than there are means done. */
export function useCounting(parts: number): number {
  const [counted, setCounted] = useState(atAnimationSpeed(PART_TIME) === 0 ? parts + 1 : 0);
  useEffect(() => {
    if (counted > parts) return;
    const timer = setTimeout(() => setCounted(counted + 1), atAnimationSpeed(PART_TIME));
    return () => clearTimeout(timer);
  }, [counted, parts]);
  return counted;
}

interface ScoreTableProps {
  sheet: ScoreSheet;
  names: string[];
  /** The totals as they were stored. */
  totals: number[];
  winners: number[];
  /** By side, from 1. The oldest results have none. */
  places?: number[];
  counted: number;
}

/** The final score, side by side, building up part by part. */
export function ScoreTable({ sheet, names, totals, winners, places, counted }: ScoreTableProps): VNode {
  const done = counted > sheet.parts.length;
  const sofar = (side: number) => sheet.parts.slice(0, counted).reduce((sum, part) => sum + (part.points[side] ?? 0), 0);
  const won = (side: number) => (done && winners.includes(side) ? "score-winner" : undefined);
  return (
    <table class="score-table">
      <thead>
        <tr>
          <td />
          {names.map((name, side) => (
            <th key={side} scope="col" class={won(side)}>
              <Icon path={icons.crown} />
              <bdi>{name}</bdi>
              {won(side) && <span class="sr-only">, {t("winner")}</span>}
            </th>
          ))}
        </tr>
        {places && (
          <tr class="score-places">
            <th scope="row">{t("place")}</th>
            {places.map((n, side) => (
              <td key={side} class={won(side)}>
                {done && t("ordinal", { n })}
              </td>
            ))}
          </tr>
        )}
      </thead>
      <tbody>
        {sheet.parts.map((part, row) => (
          <tr key={part.title}>
            <th scope="row">{part.title}</th>
            {part.points.map((points, side) => (
              <td key={side} class={won(side)}>
                {row < counted && <span>{formatPoints(points)}</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("total")}</th>
          {totals.map((total, side) => (
            <td key={side} class={won(side)}>
              {formatPoints(done ? total : sofar(side))}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
