import "./tray.css";
import type { VNode } from "preact";
import { withVerb } from "../../kit/scene";
import { Acting } from "./acting";
import { Card } from "./cards";
import { actorOf, type Choices, canAct } from "./choices";
import { Combat, lastCombat } from "./combat";
import { targetNotes } from "./explain";
import { t } from "./messages";
import { useScene } from "./scene";
import { Tallies } from "./tallies";
import { TokenSpot } from "./token";

function Contents({ choices }: { choices: Choices }): VNode {
  const scene = useScene();
  const { view, seat, moves, events, draft, starters, setStarters } = scene;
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
          const offer = withVerb(scene, "card").find(({ detail }) => detail.number === value);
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
  if (moves.length > 0 && (actorOf(scene) || choices.variants.length > 0)) return <Acting choices={choices} />;
  const waiting = view.placing.length > 0 ? view.placing : (player?.reserve ?? []);
  const actors = view.pieces.map(({ token }) => token).filter((token) => canAct(scene, token));
  const fought = lastCombat(events);
  if (fought) return <Combat sides={fought} />;
  if (waiting.length + actors.length === 0) return <p class="tw-advice">{t("goal", { n: view.target })}</p>;
  return (
    <>
      {waiting.map((token, i) => (
        <TokenSpot key={i} token={token} />
      ))}
      {actors.toSorted().map((token) => (
        <TokenSpot key={token} token={token} onPick={() => scene.setHalf({ actor: token })} />
      ))}
    </>
  );
}

/** The player's hands: whatever the present decision needs that is not on the dungeon. */
export function Tray({ choices }: { choices: Choices }): VNode {
  const { aimed, view } = useScene();
  return (
    <section class="panel tw-tray" aria-label={t("tray")}>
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
