import "./board.css";
import type { VNode } from "preact";
import { fromSeat, useHalfMove, usePeek, withVerb } from "../../kit/scene";
import { Border } from "./border";
import { Council } from "./council";
import { Court } from "./court";
import { Decision } from "./decision";
import { useOrders } from "./orders";
import { useQuote } from "./payment";
import { Places } from "./places";
import { type Half, type Props, type Scene, SceneContext } from "./scene";
import { isCovered, masked } from "./secrets";
import { Side } from "./side";
import { Track } from "./track";
import { Tray } from "./tray";

/** The part of the table that a decision is about, which a phone shows first. */
function focusOf(scene: Scene): string {
  const { view, half, seat } = scene;
  const step = view.question?.step;
  if (half.paying) return "payment";
  if (withVerb(scene, "attack", "wound", "breed").length > 0) return "border";
  if (withVerb(scene, "control", "draw").length > 0) return "places";
  if (step === "reconquer" || step === "assassin") return view.question?.seat === seat ? "rivals" : "table";
  const ownThings = withVerb(scene, "discard", "tuck", "spend-key", "give-up", "federate", "end-turn").length > 0;
  return ownThings || (step && ["traitor", "schemer", "liberator", "lose-lord"].includes(step)) ? "own" : "table";
}

export function Board(props: Props): VNode {
  const { seat, moves } = props;
  const peek = usePeek(props.shared && isCovered(props.view) && `${seat} ${props.view.turn_number} ${props.view.deck}`);
  const view = peek?.on === false ? masked(props.view) : props.view;
  const [half = {}, setHalf, root] = useHalfMove<Half>(moves);
  const scene: Scene = { ...props, ...useOrders(props), view, peek, half, setHalf, quote: useQuote(props, half.paying) };
  const [own, ...rivals] = fromSeat(
    view.players.map((player, side) => ({ side, player })),
    seat,
  );
  return (
    <SceneContext.Provider value={scene}>
      <div
        ref={root}
        class={`board abyss ab-water ab-rivals-${rivals.length}`}
        data-decision={view.question?.step}
        data-focus={focusOf(scene)}
      >
        <Decision />
        <div class="ab-table" data-border={view.border ? "" : undefined}>
          <Track />
          <Council />
          <Court />
          <Border />
          <Places />
          <Tray />
          {own && <Side key={own.side} own {...own} />}
          <div class="rivals">
            {rivals.map((rival) => (
              <Side key={rival.side} {...rival} />
            ))}
          </div>
        </div>
      </div>
    </SceneContext.Provider>
  );
}
