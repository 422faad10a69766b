import "./table-list.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { isSite } from "../../api/address";
import { hostOf } from "../../api/hosts";
import type { MarkedResult, Summary } from "../../api/types";
import { findGame } from "../../games";
import { formatPoints } from "../../kit/board/cards";
import { language } from "../../kit/i18n/i18n";
import { t as kit } from "../../kit/i18n/messages";
import { Icon, icons } from "../../kit/ui/icon";
import { t as app } from "../../shell/messages";
import { t } from "../messages";
import { knownDealText, seatNames } from "../names";
import { namesWithBots } from "../result";
import { mustAnswer, mySeats, namesOf, vacantSeats, wonByForfeit } from "../seats";
import { timeControlText, timeLeftText } from "../time-control";
import { isOutOfReach, needsMe } from "./my-tables";
import { TableActions } from "./table-actions";

const ranOutOfTime = ({ status, marks, my_seats }: Summary): boolean =>
  status === "playing" && my_seats.some((seat) => marks?.replaced?.includes(seat) && !marks.resigned?.includes(seat));

interface TableListProps {
  title: string;
  tables: Summary[];
  /** How many show until the player asks for all. */
  first?: number;
  /** They are the player’s own, so each has a button to hide or leave it. */
  mine?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

export function TableList({ title, tables, first = Infinity, mine, children }: TableListProps): VNode | null {
  const [all, setAll] = useState(false);
  if (tables.length === 0) return null;
  return (
    <section class="my-tables" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {tables.slice(0, all ? undefined : first).map((table) => (
          <li key={table.id}>
            <TableLink table={table} />
            {mine && !isOutOfReach(table) && <ActionsButton table={table} />}
          </li>
        ))}
      </ul>
      <div class="buttons">
        {!all && tables.length > first && (
          <button type="button" class="button" onClick={() => setAll(true)}>
            {app("tables.all", { n: tables.length })}
          </button>
        )}
        {children}
      </div>
    </section>
  );
}

const titleOf = ({ name, game }: Summary): string => name ?? findGame(game)?.name ?? "";

function ActionsButton({ table }: { table: Summary }): VNode {
  const [open, setOpen] = useState(false);
  const title = titleOf(table);
  return (
    <>
      <button type="button" class="tool table-actions" aria-label={t("actions", { title })} onClick={() => setOpen(true)}>
        <Icon path={icons.more} />
      </button>
      {open && <TableActions table={table} title={title} onClose={() => setOpen(false)} />}
    </>
  );
}

/** With less than this left, in milliseconds, a clock in days is shown as urgent. */
const LITTLE_TIME = 6 * 3_600_000;

/** The time left while a clock is running, and otherwise when the table last moved. */
function Moment({ table }: { table: Summary }): VNode {
  const { left_ms: left, updated } = table;
  if (left === undefined || isOutOfReach(table) || wonByForfeit(table) || ranOutOfTime(table))
    return <time dateTime={updated}>{when(new Date(updated))}</time>;
  return <span class={`time-left ${table.my_turn && left < LITTLE_TIME ? "urgent" : ""}`}>{timeLeftText(left)}</span>;
}

function TableLink({ table }: { table: Summary }): VNode {
  const game = findGame(table.game);
  const aside = asideOf(table);
  return (
    <a
      href={`/t/${table.id}${table.origin === "imported" ? "/replay" : ""}`}
      class={`table-row ${needsMe(table) ? "my-turn" : ""}`}
    >
      <div class="table-row-art">{game && <game.Cover />}</div>
      <b>{titleOf(table)}</b>
      <span class="my-tables-state">{stateOf(table)}</span>
      <span class="my-tables-who">{playersOf(table)}</span>
      <Moment table={table} />
      {aside && <span class="my-tables-aside">{aside}</span>}
    </a>
  );
}

/** Every player with their place, the best first. */
function ranking(result: MarkedResult, places: number[], names: string[]): string {
  return namesWithBots(result, names)
    .map((name, seat) => ({ name, n: places[seat] ?? names.length }))
    .sort((a, b) => a.n - b.n)
    .map(({ name, n }) => `${kit("ordinal", { n })}\u00a0${name}`)
    .join(", ");
}

function playersOf(table: Summary): string {
  const { rival } = table;
  if (rival) return t("solo.against", { name: findGame(table.game)?.valueText(rival.option, rival.value).title ?? "" });
  if (table.players === 1 && table.my_seats.length > 0) return app("tables.solo");
  if (table.result?.places) return ranking(table.result, table.result.places, seatNames(table.seats));
  return seatNames(table.seats)
    .filter((_, seat) => table.seats[seat]?.kind !== "open" || table.seats[seat].kept)
    .join(", ");
}

function stateOf(table: Summary): string {
  if (isOutOfReach(table)) return app("tables.unreachable");
  if (table.stopped) return app("tables.stopped");
  if (wonByForfeit(table)) return t("won.forfeit");
  if (table.abandoned) return app("tables.abandoned");
  if (ranOutOfTime(table)) return app("tables.timed-out");
  if (mustAnswer(table)) return app("tables.asked");
  if (table.paused) return app("tables.paused");
  if (table.kept_for_me) return t(table.club ? "invitation" : table.settings_changed ? "changed" : "rematch");
  if (table.status === "waiting") {
    const { open, kept } = vacantSeats(table);
    return open.length > 0
      ? app("tables.waiting", { n: open.length })
      : t("awaited", { names: namesOf(kept, seatNames(table.seats)) });
  }
  if (table.status === "playing") {
    if (table.my_seats.length > 0 && mySeats(table).length === 0) return app("tables.resigned");
    if (table.my_turn && table.my_seats.length === 1) return app("tables.yours");
    return app("tables.theirs", { name: namesOf(table.to_act, seatNames(table.seats)), n: table.to_act.length });
  }
  const [mine, ...others] = table.my_seats;
  if (!table.result || mine === undefined || others.length > 0) return app("tables.over");
  const { winners, scores, resigned, replaced } = table.result;
  if (replaced?.includes(mine)) return app(resigned?.includes(mine) ? "tables.resigned" : "tables.timed-out");
  return app(winners.includes(mine) ? "tables.won" : "tables.lost", {
    points: formatPoints(scores[mine] ?? 0),
    best: formatPoints(Math.max(...scores.toSpliced(mine, 1))),
  });
}

function asideOf(table: Summary): string {
  if (ranOutOfTime(table) && !table.stopped && !wonByForfeit(table))
    return app(table.reclaimable ? "tables.reclaim" : "tables.replaced");
  const { origin, result, clock, status } = table;
  const asides = [
    table.name && findGame(table.game)?.name,
    !isSite && hostOf(table.id) === "device" && app("tables.device"),
    origin && t(`origin.${origin}`),
    table.club?.league && t("league"),
    table.club?.rated && t("rated"),
    knownDealText(table),
    result?.took_back && app("tables.took-back"),
    result?.hinted && app("tables.hinted"),
    status !== "over" && clock && timeControlText(clock),
  ];
  return asides.filter(Boolean).join(" · ");
}

function when(date: Date): string {
  const today = date.toDateString() === new Date().toDateString();
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(language.value, today ? { timeStyle: "short" } : { day: "numeric", month: "short", year });
}
