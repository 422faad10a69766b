import type { VNode } from "preact";
import { type Advised, Ranks, useAdvice } from "../../../../kit/board/advice";
import { actionsOf } from "../../advise";
import { type Box, placed } from "../../pieces/geometry";
import type { Detail, View } from "../../types";
import { useBoard } from "../context";
import { boxOf } from "./targets";
import { Trail } from "./trail";

/** Where each advised action starts, passes and ends. */
export function routesOf(view: View, advice: Advised<Detail>[]) {
  return advice.flatMap(({ rank, parts }) =>
    actionsOf(parts).map((action) => {
      const { actor, from, path, square, side } = action.detail;
      const start = from ?? view.pieces.find(({ token }) => token === actor)?.square;
      const squares = start ? [start, ...(path ?? (square && !side ? [square] : []))] : [];
      return { rank, squares, target: boxOf(view, action) };
    }),
  );
}

const same = (a?: Box, b?: Box): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The coach's moves on the dungeon, whether or not their character is chosen. */
export function AdvisedRoutes(): VNode {
  const routes = routesOf(useBoard().view, useAdvice<Detail>());
  return (
    <>
      {routes.toReversed().map(({ rank, squares }, i) => (
        <Trail key={i} squares={squares} class="tw-trail-walk tw-trail-advised" rank={rank} />
      ))}
      {routes.map(({ rank, target }, i) => {
        const here = routes.filter((other) => same(other.target, target));
        return (
          target &&
          rank !== "lesson" &&
          here[0] === routes[i] && (
            <div key={i} class="tw-advised tw-upright" style={placed(target)}>
              <Ranks ranks={[...new Set(here.map(({ rank }) => rank))]} />
            </div>
          )
        );
      })}
    </>
  );
}
