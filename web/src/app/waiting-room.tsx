import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../kit/confirm";
import type { GameEntry } from "../kit/game";
import { FIRST_GAME } from "../kit/lessons";
import { answer, api } from "./api";
import { Chat } from "./chat";
import { botKinds } from "./draft";
import { Invitation } from "./invitation";
import { FirstGameLink, TableLessons } from "./lesson-link";
import type { LiveTable } from "./live-table";
import { Pending } from "./loading";
import { t as app } from "./messages";
import { NameForm } from "./name-form";
import { Page } from "./page";
import { SeatList } from "./presence";
import { t } from "./table-messages";
import { Terms } from "./terms";

interface WaitingRoomProps {
  live: LiveTable;
  game: GameEntry;
  onJoin: (name: string) => Promise<unknown>;
}

export function WaitingRoom({ live, game, onJoin }: WaitingRoomProps): VNode {
  const table = live.director.settled.value;
  const [closing, setClosing] = useState(false);
  if (table.abandoned) return <Pending message={t("wait.closed")} />;
  const seated = table.my_seats.length > 0;
  const company = live.company.value;
  // The server counts whoever has not sat down yet among those who watch.
  const others = { ...company, spectators: company.spectators - (seated ? 0 : 1) };
  const open = table.seats.filter(({ kind }) => kind === "open");
  return (
    <Page title={game.name}>
      <section class="sheet paper">
        <h1>{app(seated || table.hosting ? "wait.title" : "wait.invited", { game: game.name })}</h1>
        <p role="status">{app("wait.lead", { n: open.length })}</p>
        {!table.hosting && <FirstGameLink game={game} table={table} />}
        <SeatList table={table} company={others} controls={(seat) => <SeatControls live={live} seat={seat} />} />
        {!seated && (table.kept_for_me || open.some(({ kept }) => !kept)) && (
          <NameForm action={app("wait.join")} onSubmit={onJoin} />
        )}
        {(seated || table.hosting) && <Invitation table={table} />}
        <Terms table={table} game={game} />
        <TableLessons game={game} table={table} but={table.hosting ? undefined : FIRST_GAME} />
        {table.hosting && (
          <button type="button" class="button" onClick={() => setClosing(true)}>
            {t("wait.close")}
          </button>
        )}
      </section>
      {closing && (
        <Confirm
          title={app("fatal")}
          action={t("wait.close")}
          onConfirm={() => live.propose("abandon")}
          onClose={() => setClosing(false)}
        >
          {t("wait.close.warning")}
        </Confirm>
      )}
      <Chat live={live} />
    </Page>
  );
}

function SeatControls({ live, seat }: { live: LiveTable; seat: number }): VNode | null {
  const { id, seats, my_seats, hosting } = live.director.settled.value;
  const set = (occupant: string) =>
    live.act(answer(api.PUT("/api/v1/tables/{id}/seats/{seat}", { params: { path: { id, seat } }, body: { occupant } })));
  const mine = my_seats.includes(seat);
  if (!hosting && !mine) return null;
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
