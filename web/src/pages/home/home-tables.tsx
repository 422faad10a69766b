import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Summary, TableRequest } from "../../api/types";
import { findGame } from "../../games";
import type { GameEntry } from "../../kit/game";
import { listOf } from "../../kit/i18n/i18n";
import { t as app } from "../../shell/messages";
import { isOutOfReach, needsMe } from "../../table/list/my-tables";
import { TableList } from "../../table/list/table-list";
import { isHidden } from "../../table/list/urgency";
import { seatNames } from "../../table/names";
import { vacantSeats } from "../../table/seats";
import { StartButton } from "../../table/start-button";
import { timeControlText } from "../../table/time-control";
import { t } from "./messages";
import { usualGame } from "./usual-game";

const SHOWN_AT_FIRST = 3;

/** What a regular comes for: another of their usual game, and the tables that are not over. */
export function MyTables({ tables }: { tables: Summary[] }): VNode {
  const usual = usualGame(tables.filter((table) => !isOutOfReach(table)));
  const game = usual && findGame(usual.game);
  const running = tables.filter((table) => table.status !== "over" && !isHidden(table));
  const waiting = running.filter(needsMe).length;
  return (
    <>
      {usual && game && <UsualGame game={game} request={usual} primary={waiting === 0} />}
      <TableList title={t("tables")} tables={running} first={Math.max(SHOWN_AT_FIRST, waiting)} mine />
    </>
  );
}

function opponentsText({ seats }: TableRequest): string {
  if (seats.length === 1) return app("tables.solo");
  const names = seatNames(
    seats.map((seat) => (seat.startsWith("bot:") ? { bot: seat.slice("bot:".length) } : { name: seat.slice("me:".length) })),
  );
  const friends = seats.filter((seat) => seat === "open").length;
  const others = names.filter((_, seat) => seat > 0 && seats[seat] !== "open");
  return t("usual.against", { names: listOf(friends > 0 ? [t("usual.friends", { n: friends }), ...others] : others) });
}

function UsualGame({ game, request, primary }: { game: GameEntry; request: TableRequest; primary: boolean }): VNode {
  const expansions = Object.entries(request.options ?? {})
    .filter(([id, value]) => value === "on" && !game.advancedOptions?.includes(id))
    .map(([id]) => game.optionText(id).title);
  const note = [opponentsText(request), ...expansions, request.clock && timeControlText(request.clock)]
    .filter(Boolean)
    .join(" · ");
  return (
    <section class="my-tables usual-game" aria-label={t("usual")}>
      <h2>{t("usual")}</h2>
      <ul>
        <li class="table-row">
          <div class="table-row-art">
            <game.Cover />
          </div>
          <b>{game.name}</b>
          <span class="my-tables-who">{note}</span>
          <StartButton request={request} label={t("play.game", { game: game.name, note })} class={primary ? "primary" : ""}>
            {t("play")}
          </StartButton>
        </li>
      </ul>
    </section>
  );
}

export function FinishedTables({ tables }: { tables: Summary[] }): VNode {
  const finished = tables.filter((table) => table.status === "over" && !isHidden(table));
  return (
    <TableList title={t("finished")} tables={finished.slice(0, SHOWN_AT_FIRST)} mine>
      <a href="/history" class="button">
        {app("history")}
      </a>
    </TableList>
  );
}

export function HiddenTables({ tables }: { tables: Summary[] }): VNode {
  const [shown, setShown] = useState(false);
  const hidden = tables.filter(isHidden);
  if (shown || hidden.length === 0) return <TableList title={t("hidden")} tables={hidden} mine />;
  return (
    <div class="buttons">
      <button type="button" class="button" onClick={() => setShown(true)}>
        {t("hidden")} ({hidden.length})
      </button>
    </div>
  );
}

/** Other people's tables that their hosts chose to list. */
export function Lobby({ listed }: { listed: Summary[] }): VNode {
  const tables = listed.filter(({ my_seats, hosting, kept_for_me }) => my_seats.length === 0 && !hosting && !kept_for_me);
  const open = tables.filter((table) => vacantSeats(table).open.length > 0);
  return (
    <>
      <TableList title={t("lobby.waiting")} tables={open} first={SHOWN_AT_FIRST} />
      <TableList title={t("lobby.playing")} tables={tables.filter(({ status }) => status === "playing")} first={SHOWN_AT_FIRST} />
    </>
  );
}
