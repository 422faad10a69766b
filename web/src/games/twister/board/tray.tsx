import "./tray.css";
import type { VNode } from "preact";
import { withVerb } from "../../../kit/board/context";
import { t } from "../messages/board";
import { Card } from "../pieces/cards";
import { targetNotes } from "../pieces/explain";
import { TokenSpot } from "../pieces/token";
import { Acting } from "./acting";
import { actorOf, type Choices, canAct } from "./choices";
import { Combat, lastCombat } from "./combat";
import { useBoard } from "./context";
import { Tallies } from "./tallies";

function Contents({ choices }: { choices: Choices }): VNode {
  const board = useBoard();
  const { view, seat, moves, events, draft, starters, setStarters } = board;
  const player = view.players[seat];
  if (view.combat.length > 0) return <Combat sides={view.combat} />;
  if (view.decision === "starters" && moves.length > 0) {
    const full = starters.length >= (player?.dots.filter(({ face_down }) => !face_down).length ?? 0);
    return (
      <>
        {moves.map(({ move, detail: { token } }) =>
          token && !starters.includes(token) ? (
            <TokenSpot
              key={move}
              token={token}
              move={move}
              mark={token}
              onPick={full ? undefined : () => setStarters([...starters, token])}
            />
          ) : null,
        )}
      </>
    );
  }
  if (view.decision === "card" && moves.length > 0) {
    return (
      <>
        {player?.action_cards.map((value) => {
          const offer = withVerb(board, "card").find(({ detail }) => detail.number === value);
          return (
            <Card
              key={value}
              kind="action"
              value={value}
              offer={offer}
              note={offer ? undefined : t("card.limit", { n: view.card_limit })}
              play={draft.choose}
            />
          );
        })}
      </>
    );
  }
  if (moves.length > 0 && (actorOf(board) || choices.variants.length > 0)) return <Acting choices={choices} />;
  const waiting = view.placing.length > 0 ? view.placing : (player?.reserve ?? []);
  const actors = view.pieces.map(({ token }) => token).filter((token) => canAct(board, token));
  const fought = lastCombat(events);
  if (!fought && waiting.length + actors.length === 0) return <p class="tw-advice">{t("goal", { n: view.target })}</p>;
  return (
    <>
      {fought && <Combat sides={fought} />}
      {waiting.map((token, i) => (
        <TokenSpot key={i} token={token} />
      ))}
      {actors.toSorted().map((token) => (
        <TokenSpot key={token} token={token} onPick={() => board.setSelection({ actor: token })} />
      ))}
    </>
  );
}

/** The panel beside the dungeon: whatever the present decision needs that is not on the dungeon. */
export function Tray({ choices }: { choices: Choices }): VNode {
  const { aimed, view, headline } = useBoard();
  return (
    <section class={`panel tw-tray ${headline ? "tw-tray-idle" : ""}`} aria-label={t("tray")}>
      <Tallies />
      <div class="tw-keys">
        <Contents choices={choices} />
      </div>
      <p class="tw-outcome" aria-hidden="true">
        {aimed && targetNotes(view, aimed).join(" ")}
      </p>
    </section>
  );
}
