import "./board.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useAiming, useMoveSelection } from "../../../kit/board/context";
import { focusFirstChoice, leadFocus } from "../../../kit/board/keyboard";
import { isIdList, useMoveDraft } from "../../../kit/move-draft";
import { secrets } from "../secrets";
import type { Detail, Token } from "../types";
import { ArmyBuilder } from "./army";
import { choicesOf } from "./choices";
import { lastCombat } from "./combat";
import { BoardContext, type BoardState, type Lineup, type MoveSelection, type Props } from "./context";
import { Decision } from "./decision";
import { useDraft } from "./draft";
import { Dungeon } from "./dungeon/dungeon";
import { PairPicker } from "./pairs";
import { PlayerPanel } from "./players";
import { Showdown } from "./showdown";
import { Tray } from "./tray";
import "./phone.css"; // last, to outrank the parts’ own styles

/** It is kept while the other players' choices come in, although each brings a new list of moves. */
function useLineup({ seat, view }: Props): Lineup {
  const [starters = [], setStarters] = useMoveDraft("starters", isIdList<Token>, seat);
  const reserve = view.players[seat]?.reserve ?? [];
  return { starters: starters.filter((token) => reserve.includes(token)), setStarters };
}

export function Board(props: Props): VNode {
  const last = useRef<Detail>(undefined);
  const draft = useDraft({
    ...props,
    play(offer) {
      last.current = offer.detail;
      props.play(offer);
    },
  });
  const previewed = draft.legs.at(-1)?.after;
  const { view: known, moves, plans } = previewed ?? props;
  const view = previewed && props.hidden ? secrets.hide(known, props.seat) : known;
  const [selection = {}, setSelection, root] = useMoveSelection<MoveSelection>(moves);
  // A character stays chosen from one of its actions to the next, and one on a gear stays ready to turn again.
  useLayoutEffect(() => {
    const { actor, verb } = last.current ?? {};
    const own = props.moves.filter(({ detail }) => actor && detail.actor === actor && detail.verb !== "look");
    if (view.decision !== "action" || own.length === 0 || lastCombat(props.events)) return;
    setSelection({ actor, verb: verb === "rotate" && own.some(({ detail }) => detail.verb === verb) ? verb : undefined });
  }, [props.moves.length > 0 && props.moves]);
  const board: BoardState = {
    ...props,
    view,
    moves,
    plans,
    ...useAiming([...moves, ...plans]),
    ...useLineup(props),
    selection,
    setSelection,
    draft,
  };
  useEffect(() => {
    if (root.current) focusFirstChoice(root.current);
  }, [selection.actor, selection.verb, selection.among, draft.legs.length]);
  // A starter leaves the tray with the focus, which goes on to the next one, and at last to the button that confirms them.
  useEffect(() => {
    if (board.starters.length === 0) return;
    leadFocus(document.querySelector<HTMLElement>(".prompt .primary, .tw-keys [data-lit]"));
  }, [board.starters.length]);
  const choices = choicesOf(board);
  const choosing = view.to_act.includes(props.seat) && (view.decision === "army" || view.decision === "rooms");
  return (
    <BoardContext.Provider value={board}>
      <div ref={root} class={`board twister tw-vault tw-players-${view.players.length}`} data-decision={view.decision}>
        {choosing && view.decision === "army" ? (
          <ArmyBuilder key={props.seat} />
        ) : (
          <>
            <Decision choices={choices} />
            {choosing ? (
              <PairPicker />
            ) : (
              <div class="tw-table">
                <Dungeon choices={choices} />
                <Showdown />
                <Tray choices={choices} />
                <div class="tw-sides">
                  {view.players.map((player, side) => (
                    <PlayerPanel key={side} side={side} player={player} />
                  ))}
                </div>
              </div>
            )}
          </>
        )}
      </div>
    </BoardContext.Provider>
  );
}
