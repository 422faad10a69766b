import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Offer, SPECTATOR, type Table } from "../api/types";
import { Confirm } from "../kit/confirm";
import { Icon, icons } from "../kit/icon";
import { rewinds } from "../kit/story";
import { Banners, NextTable } from "./banners";
import { Chat, ChatButton } from "./chat";
import { Clocks } from "./clocks";
import { Curtain } from "./curtain";
import { Ending } from "./ending";
import { HintButton, HintPanel, useHints } from "./hint";
import type { LiveTable } from "./live-table";
import type { LoadedGame } from "./load-game";
import { t } from "./messages";
import { seatNames, sideNames } from "./names";
import { standingOrders } from "./orders";
import { useTitle } from "./page";
import { PlayControls } from "./play-controls";
import { confirmTurns } from "./preferences";
import { isTablet, isWide } from "./screen";
import { mustAnswer, mySeats } from "./seats";
import { Stage } from "./stage";
import { TableMenu } from "./table-menu";
import { t as words } from "./table-messages";
import { verdict } from "./verdict";

/** A table whose game has begun. */
export function Play({ live, game }: { live: LiveTable; game: LoadedGame }): VNode {
  const { director, ready } = live;
  const table = director.settled.value;
  const view = director.view.value;
  const names = sideNames(seatNames(table.seats), game.module, view);
  const shared = table.my_seats.length > 1;
  const [scoresShown, setScoresShown] = useState(true);
  const [doubted, setDoubted] = useState<{ offer: Offer; decision?: string }>();
  const [menuShown, setMenuShown] = useState(false);
  const [chatChosen, setChatChosen] = useState<boolean>();
  const call = table.moves.length > 0 ? t("tables.yours") : mustAnswer(table) && t("tables.asked");
  useTitle(call ? `${call} · ${game.entry.name}` : game.entry.name);

  const { spectators, messages, rematch } = live.company.value;
  const friends =
    table.origin !== "imported" && table.seats.some(({ kind }, seat) => kind === "human" && !table.my_seats.includes(seat));
  const chatShown = chatChosen ?? (friends && isWide.value);

  // Other seats' moves at the same time leave the decision, and so its hints, as they are.
  const own = director.story.value.findLast(
    (entry) => rewinds(entry) || (entry.kind === "move" && entry.seat === table.seat),
  )?.seq;
  const decision = ready && table.moves.length > 0 ? `${table.seat} ${own} ${table.moves.map(({ move }) => move)}` : undefined;
  const hinting = useHints(table, decision, game.module, names);
  const play = (offer: Offer) =>
    offer.fatal || (offer.ends_turn && confirmTurns.value) ? setDoubted({ offer, decision }) : live.play(offer.move);

  // On a shared device, a curtain falls whenever a secret is about to be shown to a new pair of eyes.
  const secretOf = shared && game.module.isSecret?.(table.view) ? table.seat : undefined;
  const [liftedFor, setLiftedFor] = useState<number>();
  useEffect(() => setLiftedFor(undefined), [secretOf]);
  if (secretOf !== undefined && liftedFor !== secretOf) {
    return <Curtain name={names[secretOf] ?? ""} onLift={() => setLiftedFor(secretOf)} />;
  }

  // A question about a move lapses with its decision, as when time runs out.
  const asked = doubted && doubted.decision === decision ? doubted.offer : undefined;
  const told = director.busy.value ? (director.story.value.at(-1)?.events ?? []) : [];
  const telling = told.map((event) => game.module.narrate(event, names)?.text).findLast(Boolean);
  // The verdict waits for the score to be counted.
  const outcome = table.result && (scoresShown ? t("error.game-over") : verdict(table.result, names, mySeats(table)));
  const clocks = <Clocks live={live} names={names} />;
  return (
    <Stage
      game={game}
      story={director.story.value}
      badge={[badgeOf(table), table.box && t(`box.${table.box}`), game.entry.subtitle?.(view)].filter(Boolean).join(" · ")}
      table={table}
      advice={hinting.shown ? hinting.hints : undefined}
      tools={
        <>
          {isTablet.value && clocks}
          {table.hints && mySeats(table).length > 0 && table.status !== "over" && (
            <HintButton hinting={hinting} enabled={decision !== undefined} />
          )}
          {(friends || spectators > 0 || messages.length > 0) && (
            <ChatButton live={live} open={chatShown} onClick={() => setChatChosen(!chatShown)} />
          )}
          <button type="button" class="tool" aria-label={words("menu")} title={words("menu")} onClick={() => setMenuShown(true)}>
            <Icon path={icons.table} />
          </button>
        </>
      }
      dock={
        <>
          {!isTablet.value && clocks}
          <Banners live={live} names={names} />
          <NextTable live={live} />
          {hinting.shown && <HintPanel hinting={hinting} play={play} />}
        </>
      }
      board={{
        view,
        seat: table.seat,
        names,
        shared,
        moves: ready ? table.moves : [],
        plans: ready ? table.plans : [],
        play,
        preview: (move) => live.preview(move),
        orders: table.seat === SPECTATOR || table.status === "over" ? undefined : standingOrders(table.id, table.seat),
        controls: <PlayControls live={live} onScores={() => setScoresShown(true)} />,
        headline: standstill(table) ?? outcome,
        telling,
      }}
    >
      {table.result && scoresShown && (
        <Ending
          table={table}
          result={table.result}
          game={game.module}
          names={names}
          rematch={rematch}
          onClose={() => setScoresShown(false)}
        />
      )}
      {chatShown && <Chat live={live} onClose={() => setChatChosen(false)} />}
      {menuShown && <TableMenu live={live} game={game.entry} names={names} onClose={() => setMenuShown(false)} />}
      {asked && (
        <Confirm
          title={asked.fatal ? t("fatal") : words("confirm.title")}
          action={asked.fatal ? t("fatal.confirm") : words("confirm.yes")}
          onConfirm={() => live.play(asked.move)}
          onClose={() => setDoubted(undefined)}
        >
          {asked.fatal ? game.module.warning?.(asked) : words("confirm.text")}
        </Confirm>
      )}
    </Stage>
  );
}

/** Says that this is not the viewer's own game, or no ordinary one. */
function badgeOf(table: Table): string | undefined {
  if (table.origin) return words(`origin.${table.origin}`);
  if (table.seat === SPECTATOR) return t("watching");
  if (table.prepared) return t("prepared");
  return table.hints && table.seats.filter(({ bot }) => !bot).length > 1 ? t("hints.on") : undefined;
}

/** Says why nobody is deciding anything, in a game that has no result. */
function standstill({ stopped, paused, status, result }: Table): string | undefined {
  if (stopped) return t("error.table-stopped");
  if (paused) return words("paused");
  return status === "over" && !result ? words("abandoned") : undefined;
}
