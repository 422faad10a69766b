import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Offer, SPECTATOR, type Table } from "../../api/types";
import type { LineupRequest } from "../../kit/game";
import { MoveDraftScope } from "../../kit/move-draft";
import { useBackButton } from "../../kit/ui/back-button";
import { Confirm } from "../../kit/ui/confirm";
import { Icon, icons } from "../../kit/ui/icon";
import type { LoadedGame } from "../../shell/load-game";
import { t as app } from "../../shell/messages";
import { useTitle } from "../../shell/page";
import { confirmTurns } from "../../shell/preferences/preferences";
import { isTablet, isWide } from "../../shell/screen";
import { HintButton, HintPanel, useHints } from "../../table/coach/hint";
import { rewinds } from "../../table/log/entries";
import { t as tableText } from "../../table/messages";
import { knownDealText, seatNames, sideNames } from "../../table/names";
import { resultText } from "../../table/result";
import { LineupsDialog } from "../../table/saved/lineups-dialog";
import { hasOtherPeople, mySeats } from "../../table/seats";
import { TableLayout } from "../../table/table-layout";
import { Banners, NextTable } from "./banners";
import { Chat, ChatButton } from "./chat";
import { Clocks } from "./clocks";
import { Ending } from "./ending";
import type { LiveTable } from "./live-table";
import { Offers } from "./long-game/offers";
import { t } from "./messages";
import { standingOrders } from "./orders";
import { PlayControls } from "./play-controls";
import { TableMenu } from "./table-menu";

/** A table whose game has begun. */
export function Play({ live, game }: { live: LiveTable; game: LoadedGame }): VNode {
  const { animator, ready } = live;
  const table = animator.settled.value;
  const view = animator.view.value;
  const names = sideNames(seatNames(table.seats), game.module, view);
  const [scoresShown, setScoresShown] = useState(true);
  const [confirming, setConfirming] = useState<{ offer: Offer; decision?: string }>();
  const [lineups, setLineups] = useState<{ request: LineupRequest; decision: string }>();
  const [menuShown, setMenuShown] = useState(false);
  const [undoAskedAt, setUndoAskedAt] = useState<number>();
  const [chatChosen, setChatChosen] = useState<boolean>();
  const call = table.moves.length > 0 ? app("tables.yours") : table.can_accept && app("tables.asked");
  const title = live.latest.value.name ?? game.entry.name;
  useTitle(call ? `${call} · ${title}` : title);

  const { spectators, messages, rematch } = live.presence.value;
  const friends = table.origin !== "imported" && hasOtherPeople(table);
  const chatShown = chatChosen ?? (friends && isWide.value);
  useBackButton(chatShown && !isWide.value, () => setChatChosen(false));

  // Other seats' moves at the same time leave the decision, and so its hints, as they are.
  const own = animator.log.value.findLast((entry) => rewinds(entry) || (entry.kind === "move" && entry.seat === table.seat))?.seq;
  const offered = `${table.seat} ${own} ${table.moves.map(({ move }) => move)}`;
  const decision = ready && table.moves.length > 0 ? offered : undefined;
  const hinting = useHints(table, decision, game.module, names);
  const play = (offer: Offer) =>
    offer.fatal || (offer.ends_turn && confirmTurns.value) ? setConfirming({ offer, decision }) : live.play(offer.move);

  // On a shared device, someone else's move is undone only after a question that names them.
  const otherMover = live.otherMover === undefined ? undefined : names[live.otherMover];
  const undo = () => (otherMover ? setUndoAskedAt(table.seq) : live.undo());

  // A confirmation closes when its decision is gone, as when time runs out.
  const asked = confirming && confirming.decision === decision ? confirming.offer : undefined;
  const shownEvents = animator.busy.value ? (animator.log.value.at(-1)?.events ?? []) : [];
  const narration = shownEvents.map((event) => game.module.narrate(event, names)?.text).findLast(Boolean);
  // The winner is not named while the score is being counted up.
  const outcome = table.result && (scoresShown ? app("error.game-over") : resultText(table.result, names, mySeats(table)));
  const clocks = <Clocks live={live} names={names} />;
  const layout = (
    <TableLayout
      game={game}
      log={animator.log.value}
      badge={[badgeOf(table), knownDealText(table), table.box && t(`box.${table.box}`), game.entry.subtitle?.(view)]
        .filter(Boolean)
        .join(" · ")}
      table={table}
      advice={hinting.shown ? hinting.hints : undefined}
      tools={
        <>
          {isTablet.value && clocks}
          {table.hints && mySeats(table).length > 0 && table.status !== "over" && (
            <HintButton hinting={hinting} enabled={decision !== undefined && table.can_hint === true} />
          )}
          {(friends || spectators > 0 || messages.length > 0) && (
            <ChatButton live={live} open={chatShown} onClick={() => setChatChosen(!chatShown)} />
          )}
          <button type="button" class="tool" aria-label={t("menu")} title={t("menu")} onClick={() => setMenuShown(true)}>
            <Icon path={icons.table} />
          </button>
        </>
      }
      sidebar={
        <>
          {!isTablet.value && clocks}
          <Banners live={live} names={names} />
          <Offers table={table} game={game.entry} />
          <NextTable live={live} />
          {hinting.shown && <HintPanel hinting={hinting} play={play} />}
        </>
      }
      board={{
        view,
        seat: table.seat,
        names,
        moves: ready ? table.moves : [],
        plans: ready ? table.plans : [],
        play,
        preview: (move) => live.preview(move),
        orders: table.seat === SPECTATOR || table.status === "over" ? undefined : standingOrders(table.id, table.seat),
        openLineups: (request) => setLineups({ request, decision: offered }),
        controls: <PlayControls live={live} names={names} onUndo={undo} onScores={() => setScoresShown(true)} />,
        headline: haltText(table) ?? outcome,
        narration,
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
      {lineups?.decision === offered && (
        <LineupsDialog game={game} request={lineups.request} onClose={() => setLineups(undefined)} />
      )}
      {chatShown && <Chat live={live} onClose={() => setChatChosen(false)} />}
      {menuShown && <TableMenu live={live} game={game.entry} names={names} onClose={() => setMenuShown(false)} />}
      {otherMover && undoAskedAt === table.seq && (
        <Confirm
          title={t("fatal")}
          action={t("undo.of", { name: otherMover })}
          onConfirm={() => live.undo()}
          onClose={() => setUndoAskedAt(undefined)}
        >
          {t("undo.warning", { name: otherMover })}
        </Confirm>
      )}
      {asked && (
        <Confirm
          title={asked.fatal ? t("fatal") : t("confirm.title")}
          action={asked.fatal ? t("fatal.confirm") : t("confirm.yes")}
          onConfirm={() => live.play(asked.move)}
          onClose={() => setConfirming(undefined)}
        >
          {asked.fatal ? game.module.warning?.(asked) : t("confirm.text")}
        </Confirm>
      )}
    </TableLayout>
  );
  return (
    <MoveDraftScope table={table.id} seat={table.seat} seq={table.seq} decision={offered}>
      {layout}
    </MoveDraftScope>
  );
}

/** Says that this is not the viewer's own game, or no ordinary one. */
function badgeOf(table: Table): string | undefined {
  if (table.origin) return tableText(`origin.${table.origin}`);
  if (table.seat === SPECTATOR) return t("watching");
  if (table.club?.rated) return tableText("rated");
  if (table.prepared) return t("prepared");
  return table.hints && table.seats.filter(({ bot }) => !bot).length > 1 ? t("hints.on") : undefined;
}

/** Says why nobody is deciding anything, in a game that has no result. */
function haltText(table: Table): string | undefined {
  const { stopped, paused, status, result, can_return, to_act, seat } = table;
  if (stopped) return app("error.table-stopped");
  if (paused) return t("paused");
  if (can_return && to_act.includes(seat)) return app("tables.timed-out");
  if (table.can_return && table.bots_wait) return t("replaced.halted");
  return status === "over" && !result ? t("abandoned") : undefined;
}
