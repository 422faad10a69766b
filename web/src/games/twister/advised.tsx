import type { VNode } from "preact";
import { type Advised, Ranks, useAdvice } from "../../kit/advice";
import { actionsOf } from "./advise";
import { around, type Box, placed, pointOf, squareBox } from "./geometry";
import { useScene } from "./scene";
import { boxOf } from "./targets";
import type { Detail, View } from "./types";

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
  const routes = routesOf(useScene().view, useAdvice<Detail>());
  return (
    <>
      {routes.toReversed().map(({ rank, squares }, i) => {
        if (squares.length < 2) return null;
        const box = around(squares.map(squareBox));
        const points = squares.map(pointOf).map(({ x, y }) => `${x + 0.5},${y + 0.5}`);
        return (
          <svg
            key={i}
            class="tw-trail tw-trail-walk tw-trail-advised"
            data-rank={rank}
            style={placed(box)}
            viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
            aria-hidden="true"
          >
            <polyline points={points.join(" ")} />
            <polyline points={points.join(" ")} />
          </svg>
        );
      })}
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
