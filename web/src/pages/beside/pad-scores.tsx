import type { VNode } from "preact";
import type { Schemas } from "../../api/types";
import { ScoreTable } from "../../kit/board/score-table";
import { listOf } from "../../kit/i18n/i18n";
import type { Pad } from "../../kit/pad/tools";
import { t as app } from "../../shell/messages";
import { t } from "./messages";

interface PadScoresProps {
  pad: Pad;
  result: Schemas["Pad"];
  /** Those that were scored. */
  hands: unknown[];
  names: string[];
  /** The side whose explanation is unfolded. */
  chosen: number;
}

/** The tied sides’ tie-break values, listed up to the first value on which a winner beats each of the others. */
function tieBreakText({ sides, winners }: Schemas["Pad"], tied: number[], names: string[]): string | undefined {
  const best = sides[winners[0] ?? 0]?.tie_break ?? [];
  const depth = Math.max(...tied.map((side) => best.findIndex((value, i) => value !== sides[side]?.tie_break[i])));
  if (depth < 0) return undefined;
  return tied.map((side) => `${names[side]} ${sides[side]?.tie_break.slice(0, depth + 1).join(", ")}`).join(" · ");
}

/** The winner, the scores side by side, and how each is made up. */
export function PadScores({ pad, result, hands, names, chosen }: PadScoresProps): VNode {
  const { sides, winners, finished } = result;
  const totals = sides.map(({ total }) => total);
  const tied = [...totals.keys()].filter((side) => totals[side] === Math.max(...totals));
  const parts = (sides[0]?.parts ?? []).flatMap(({ name }, i) => {
    const title = pad.partTitle(name, hands);
    return title ? { name, title, points: sides.map((side) => side.parts[i]?.points ?? 0) } : [];
  });
  return (
    <>
      <div role="status">
        {finished ? (
          <p class="pad-result">
            {app("end.winners", { n: winners.length, names: listOf(winners.map((side) => names[side] ?? "")) })}
          </p>
        ) : (
          <p class="note">{pad.missing(sides.map(({ detail }) => detail))}</p>
        )}
        {finished && tied.length > 1 && (
          <p class="note">
            {pad.tie(winners.length > 1, hands)} <b>{tieBreakText(result, tied, names)}</b>
          </p>
        )}
      </div>
      <ScoreTable
        sheet={{ parts }}
        names={names}
        totals={totals}
        winners={finished ? winners : []}
        places={finished ? result.places : undefined}
        counted={parts.length + 1}
      />
      {sides.map(({ detail }, side) => (
        <details key={side} class="pad-why" open={side === chosen}>
          <summary>{t("pad.why", { name: names[side] ?? "" })}</summary>
          <dl>
            {parts.map(({ name, title, points }) => (
              <div key={name}>
                <dt>
                  {title} <b>{points[side]}</b>
                </dt>
                <dd>{pad.explain(name, hands[side], detail)}</dd>
              </div>
            ))}
          </dl>
        </details>
      ))}
    </>
  );
}
