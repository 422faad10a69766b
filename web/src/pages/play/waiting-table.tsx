import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readmit, setSeat } from "../../api/tables";
import type { GameEntry } from "../../kit/game";
import { FIRST_GAME } from "../../kit/lessons";
import { Confirm } from "../../kit/ui/confirm";
import { me } from "../../shell/guest";
import { Pending } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { NameForm } from "../../shell/name-form";
import { useAction } from "../../shell/notice";
import { Page } from "../../shell/page";
import { Invitation } from "../../table/invitation";
import { FirstGameLink, TableLessons } from "../../table/lessons/lesson-link";
import { seatNames } from "../../table/names";
import { botKinds, namesOf, vacantSeats } from "../../table/seats";
import { Chat } from "./chat";
import { ChangeTable } from "./hosting/change-table";
import { t as hosting } from "./hosting/messages";
import type { LiveTable } from "./live-table";
import { Offers } from "./long-game/offers";
import { t } from "./messages";
import { SeatList } from "./seat-list";
import { TableSettings } from "./table-settings";

interface WaitingTableProps {
  live: LiveTable;
  game: GameEntry;
  /** The player agrees to the settings of that step. */
  onJoin: (name: string, seq: number) => Promise<unknown>;
}

export function WaitingTable({ live, game, onJoin }: WaitingTableProps): VNode {
  const table = live.animator.settled.value;
  const { name } = live.latest.value;
  const [closing, setClosing] = useState(false);
  const [changing, setChanging] = useState(false);
  const [busy, run] = useAction();
  const join = (playerName: string) => onJoin(playerName, table.seq);
  const close = t(table.hosting ? "wait.close" : "wait.decline");
  if (table.abandoned) return <Pending message={t(table.club ? "wait.declined" : "wait.closed")} />;
  const seated = table.my_seats.length > 0;
  const presence = live.presence.value;
  // The server counts whoever has not sat down yet among those who watch.
  const others = { ...presence, spectators: presence.spectators - (seated ? 0 : 1) };
  const { open, kept } = vacantSeats(table);
  const awaited = { names: namesOf(kept, seatNames(table.seats)), kept: kept.length, n: open.length };
  return (
    <Page title={name ?? game.name}>
      <section class="sheet paper">
        <h1>{t(seated || table.hosting ? "wait.title" : "wait.invited", { game: game.name })}</h1>
        {name && <h2 class="table-name">{name}</h2>}
        <p role="status">{t(kept.length > 0 ? "wait.lead.kept" : "wait.lead", awaited)}</p>
        {!table.hosting && <FirstGameLink game={game} table={table} />}
        <SeatList table={table} presence={others} controls={(seat) => <SeatControls live={live} seat={seat} />} />
        {table.unseated && (
          <p class="warning" role="alert">
            {app("error.unseated")}
          </p>
        )}
        {table.can_join && !table.club && !table.settings_changed && <NameForm action={t("wait.join")} onSubmit={join} />}
        {table.can_join && table.club && (
          <button type="button" class="button primary" disabled={busy} onClick={() => run(() => join(""))}>
            {t("wait.join")}
          </button>
        )}
        {table.can_readmit && (
          <p class="note">
            {t("wait.unseated")}{" "}
            <button type="button" class="button" onClick={() => live.track(readmit(table.id))}>
              {t("wait.readmit")}
            </button>
          </p>
        )}
        {(seated || table.hosting) && (table.club ? <p class="note">{t("wait.members")}</p> : <Invitation table={table} />)}
        {table.settings_changed && (
          <p class="warning" role="alert">
            {hosting("changed")}
          </p>
        )}
        <TableSettings table={table} game={game} />
        {table.settings_changed && (
          <button type="button" class="button primary" disabled={busy} onClick={() => run(() => join(me.value.name))}>
            {hosting("changed.accept")}
          </button>
        )}
        {table.can_configure && (
          <button type="button" class="button" onClick={() => setChanging(true)}>
            {hosting("change")}
          </button>
        )}
        <Offers table={table} game={game} />
        <TableLessons game={game} table={table} but={table.hosting ? undefined : FIRST_GAME} />
        {table.can_abandon && (
          <button type="button" class="button" onClick={() => setClosing(true)}>
            {close}
          </button>
        )}
      </section>
      {changing && <ChangeTable live={live} onClose={() => setChanging(false)} />}
      {closing && (
        <Confirm title={t("fatal")} action={close} onConfirm={() => live.propose("abandon")} onClose={() => setClosing(false)}>
          {t("wait.close.warning")}
        </Confirm>
      )}
      <Chat live={live} />
    </Page>
  );
}

function SeatControls({ live, seat }: { live: LiveTable; seat: number }): VNode | null {
  const { id, seats, my_seats, hosting, can_reseat } = live.animator.settled.value;
  const set = (occupant: string) => live.track(setSeat(id, seat, occupant));
  const mine = my_seats.includes(seat) || !hosting;
  if (!can_reseat?.includes(seat)) return null;
  if (seats[seat]?.kind !== "open" || seats[seat].kept) {
    return (
      <button
        type="button"
        class="button"
        aria-label={mine ? undefined : t("wait.free.seat", { n: seat + 1 })}
        onClick={() => set("open")}
      >
        {t(mine ? "wait.leave" : "wait.free")}
      </button>
    );
  }
  return (
    <select aria-label={t("wait.bot.for", { n: seat + 1 })} value="" onChange={({ currentTarget }) => set(currentTarget.value)}>
      <option value="" disabled>
        {t("wait.bot")}
      </option>
      {botKinds.map((kind) => (
        <option key={kind} value={kind}>
          {app(`seat.${kind}`)}
        </option>
      ))}
    </select>
  );
}
