import "./board.css";
import type { VNode } from "preact";
import { fromSeat, useMoveSelection, useSavedSelection, withVerb } from "../../../kit/board/context";
import { Border } from "./border";
import { BoardContext, type BoardState, isPosting, type MoveSelection, type Props } from "./context";
import { Council } from "./council";
import { Court } from "./court";
import { Decision } from "./decision";
import { isPaying, useQuote } from "./payment";
import { Places } from "./places";
import { useOrders } from "./player/orders";
import { usePassing } from "./player/passing";
import { Side } from "./player/side";
import { Track } from "./track";
import { Tray } from "./tray";
// Last, to outrank the parts’ own styles.
import "./phone/table.css";
import "./phone/sides.css";
import "./phone/upright.css";
import "./phone/sideways.css";

const NO_MOVES: Props["moves"] = [];

/** The part of the table that a decision is about, which a phone shows first. */
function focusOf(board: BoardState): string {
  const { view, selection, seat } = board;
  const step = view.question?.step;
  if (selection.paying) return "payment";
  if (isPosting(board) && board.moves.length > 0) return "posting";
  const asked = view.question?.seat === seat ? String(step) : "";
  if (["fight-or-flee", "fight-on", "boost", "rebel", "breeder"].includes(asked)) return "border";
  if (asked === "illusionist" || withVerb(board, "control", "draw").length > 0) return "places";
  if (step === "reconquer" || step === "assassin") return asked ? "rivals" : "table";
  const ownThings = withVerb(board, "discard", "tuck", "spend-key", "give-up", "federate", "end-turn").length > 0;
  return ownThings || (step && ["traitor", "schemer", "liberator", "lose-lord"].includes(step)) ? "own" : "table";
}

export function Board(props: Props): VNode {
  const { view, seat } = props;
  const orders = useOrders(props);
  const passing = usePassing(props, orders.savedOrders);
  const moves = passing ? NO_MOVES : props.moves;
  const [picked, pick, root] = useMoveSelection<MoveSelection>(moves);
  const [paying, setPaying] = useSavedSelection("payment", moves, isPaying);
  const selection = { ...picked, paying };
  const setSelection = (next?: MoveSelection) => {
    pick(next);
    setPaying(next?.paying);
  };
  const board: BoardState = {
    ...props,
    ...orders,
    passing,
    moves,
    selection,
    setSelection,
    quote: useQuote(props, selection.paying),
  };
  const [own, ...rivals] = fromSeat(
    view.players.map((player, side) => ({ side, player })),
    seat,
  );
  return (
    <BoardContext.Provider value={board}>
      <div
        ref={root}
        class={`board abyss ab-water ab-rivals-${rivals.length}`}
        data-decision={view.question?.step}
        data-focus={focusOf(board)}
      >
        <Decision />
        <div class="ab-table" data-border={view.border ? "" : undefined}>
          <Track />
          <Council />
          <div class="ab-market">
            <Court />
            <Border />
            <Places />
          </div>
          <Tray />
          {own && <Side key={own.side} own {...own} />}
          <div class="rivals">
            {rivals.map((rival) => (
              <Side key={rival.side} {...rival} />
            ))}
          </div>
        </div>
      </div>
    </BoardContext.Provider>
  );
}
