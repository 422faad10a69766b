import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Offer, SPECTATOR } from "../api/types";
import { Dialog } from "../kit/dialog";
import { Icon, icons } from "../kit/icon";
import { Ending, verdict } from "./ending";
import { HintButton, HintPanel, useHints } from "./hint";
import type { LiveTable } from "./live-table";
import type { LoadedGame } from "./load-game";
import { t } from "./messages";
import { seatNames } from "./names";
import { standingOrders } from "./orders";
import { useTitle } from "./page";
import { Stage } from "./stage";

/** A table whose game has begun. */
export function Play({ live, game }: { live: LiveTable; game: LoadedGame }): VNode {
  const { director, ready } = live;
  const table = director.settled.value;
  const view = director.view.value;
  const names = [...seatNames(table.seats), ...game.module.otherSides(view)];
  const shared = table.my_seats.length > 1;
  const [scoresShown, setScoresShown] = useState(true);
  const [fatal, setFatal] = useState<Offer>();
  useTitle(table.moves.length > 0 ? `${t("tables.yours")} · ${game.entry.name}` : game.entry.name);

  // Other seats' moves at the same time leave the decision, and so its hints, as they are.
  const own = director.story.value.findLast(({ kind, seat }) => kind === "undo" || seat === table.seat)?.seq;
  const decision = ready && table.moves.length > 0 ? `${table.seat} ${own} ${table.moves.map(({ move }) => move)}` : undefined;
  const hinting = useHints(table, decision, game.module, names);
  const play = (offer: Offer) => (offer.fatal ? setFatal(offer) : live.play(offer.move));

  // On a shared device, a curtain falls whenever a secret is about to be shown to a new pair of eyes.
  const secretOf = shared && game.module.isSecret(table.view) ? table.seat : undefined;
  const [liftedFor, setLiftedFor] = useState<number>();
  useEffect(() => setLiftedFor(undefined), [secretOf]);
  if (secretOf !== undefined && liftedFor !== secretOf) {
    return <Curtain name={names[secretOf] ?? ""} onLift={() => setLiftedFor(secretOf)} />;
  }

  const told = director.busy.value ? (director.story.value.at(-1)?.events ?? []) : [];
  const telling = told.map((event) => game.module.narrate(event, names)?.text).findLast(Boolean);
  // The verdict waits for the score to be counted.
  const outcome = table.result && (scoresShown ? t("error.game-over") : verdict(table.result, names, table.my_seats));
  // Skip takes the place of the last button, so that a second tap on it never lands on an answer.
  const controls = director.busy.value ? (
    <ControlButton icon={icons.skip} label={t("skip")} onClick={() => director.skip()} />
  ) : table.result ? (
    <button type="button" class="button primary" onClick={() => setScoresShown(true)}>
      {t("end.scores")}
    </button>
  ) : (
    table.seat !== SPECTATOR && (
      <ControlButton icon={icons.undo} label={t("undo")} onClick={ready && table.can_undo ? () => live.undo() : undefined} />
    )
  );
  return (
    <Stage
      game={game}
      story={director.story.value}
      badge={
        table.seat === SPECTATOR
          ? t("watching")
          : table.prepared
            ? t("prepared")
            : table.hints && table.seats.filter(({ bot }) => !bot).length > 1
              ? t("hints.on")
              : undefined
      }
      invitation={table.invitation}
      advice={hinting.shown ? hinting.hints : undefined}
      tools={
        table.hints &&
        table.seat !== SPECTATOR &&
        !table.result && <HintButton hinting={hinting} enabled={decision !== undefined} />
      }
      dock={hinting.shown && <HintPanel hinting={hinting} play={play} />}
      board={{
        view,
        seat: table.seat,
        names,
        shared,
        moves: ready ? table.moves : [],
        plans: ready ? table.plans : [],
        play,
        preview: (move) => live.preview(move),
        orders: table.seat === SPECTATOR || table.result ? undefined : standingOrders(table.id, table.seat),
        controls,
        headline: table.stopped ? t("error.table-stopped") : outcome,
        telling,
      }}
    >
      {table.result && scoresShown && (
        <Ending table={table} result={table.result} game={game.module} names={names} onClose={() => setScoresShown(false)} />
      )}
      {fatal && (
        <Dialog title={t("fatal")} onClose={() => setFatal(undefined)}>
          <p>{game.module.warning?.(fatal)}</p>
          <button
            type="button"
            class="button primary"
            data-confirm
            onClick={() => {
              setFatal(undefined);
              live.play(fatal.move);
            }}
          >
            {t("fatal.confirm")}
          </button>
        </Dialog>
      )}
    </Stage>
  );
}

export function ControlButton({ icon, label, onClick }: { icon: string; label: string; onClick?: () => void }): VNode {
  return (
    <button type="button" class="button" aria-label={label} disabled={!onClick} onClick={onClick}>
      <Icon path={icon} />
      <span>{label}</span>
    </button>
  );
}

function Curtain({ name, onLift }: { name: string; onLift: () => void }): VNode {
  return (
    <main class="curtain">
      <h1>{t("curtain", { name })}</h1>
      <p>{t("curtain.note")}</p>
      <button type="button" class="button primary" ref={(button) => button?.focus()} onClick={onLift}>
        {t("curtain.lift", { name })}
      </button>
    </main>
  );
}
