import "./home.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Summary } from "../api/types";
import { findGame } from "../games";
import { figure } from "../kit/cards";
import { language } from "../kit/i18n";
import { answer, api } from "./api";
import { loadMe, me } from "./guest";
import { type Loading, usePolled } from "./loading";
import { t } from "./messages";
import { seatNames } from "./names";
import { paceText } from "./pace";
import { Link } from "./router";
import { isMyTurn, mustAnswer, namesOf, waitsForMe } from "./seats";
import { t as words } from "./table-messages";

async function loadTables(): Promise<Summary[]> {
  await loadMe();
  const tables = me.peek().known ? await answer(api.GET("/api/v1/tables")) : [];
  return tables.toSorted((a, b) => Number(waitsForMe(b)) - Number(waitsForMe(a)));
}

/** The player's tables, those that wait for them first, kept fresh for as long as they are wanted. */
export const useMyTables = (wanted = true): Loading<Summary[]> => usePolled(wanted ? loadTables : undefined);

interface TableListProps {
  title: string;
  tables: Summary[];
  /** How many show until the player asks for all. */
  first?: number;
  /** More buttons. */
  children?: ComponentChildren;
}

export function TableList({ title, tables, first = Infinity, children }: TableListProps): VNode | null {
  const [all, setAll] = useState(false);
  if (tables.length === 0) return null;
  return (
    <section class="my-tables" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {tables.slice(0, all ? undefined : first).map((table) => (
          <li key={table.id}>
            <Link
              to={`/t/${table.id}${table.origin === "imported" ? "/replay" : ""}`}
              class={waitsForMe(table) ? "my-turn" : undefined}
            >
              <b>{findGame(table.game)?.name}</b>
              <span class="my-tables-state">{stateOf(table)}</span>
              <span class="my-tables-who">{company(table)}</span>
              <time dateTime={table.updated}>{when(new Date(table.updated))}</time>
              {asideOf(table) && <span class="my-tables-aside">{asideOf(table)}</span>}
            </Link>
          </li>
        ))}
      </ul>
      <div class="buttons">
        {!all && tables.length > first && (
          <button type="button" class="button" onClick={() => setAll(true)}>
            {t("tables.all", { n: tables.length })}
          </button>
        )}
        {children}
      </div>
    </section>
  );
}

function company(table: Summary): string {
  if (table.players === 1 && table.my_seats.length > 0) return t("tables.solo");
  return seatNames(table.seats)
    .filter((_, seat) => table.seats[seat]?.kind !== "open" || table.seats[seat].kept)
    .join(", ");
}

function stateOf(table: Summary): string {
  if (table.stopped) return t("tables.stopped");
  if (table.abandoned) return t("tables.abandoned");
  if (mustAnswer(table)) return t("tables.asked");
  if (table.paused) return t("tables.paused");
  if (table.kept_for_me) return words("rematch");
  if (table.status === "waiting") return t("tables.waiting", { n: table.seats.filter((seat) => seat.kind === "open").length });
  if (table.status === "playing") {
    const mine = isMyTurn(table) && table.my_seats.length === 1;
    return mine ? t("tables.yours") : t("tables.theirs", { name: namesOf(table.to_act, seatNames(table.seats)) });
  }
  const [mine, ...others] = table.my_seats;
  if (!table.result || mine === undefined || others.length > 0) return t("tables.over");
  const { winners, scores, resigned, replaced } = table.result;
  if (replaced?.includes(mine)) return t(resigned?.includes(mine) ? "tables.resigned" : "tables.timed-out");
  return t(winners.includes(mine) ? "tables.won" : "tables.lost", {
    points: figure(scores[mine] ?? 0),
    best: figure(Math.max(...scores.toSpliced(mine, 1))),
  });
}

function asideOf({ origin, result, clock, status }: Summary): string {
  const asides = [
    origin && words(`origin.${origin}`),
    result?.took_back && t("tables.took-back"),
    status !== "over" && clock && paceText(clock),
  ];
  return asides.filter(Boolean).join(" · ");
}

function when(date: Date): string {
  const today = date.toDateString() === new Date().toDateString();
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(language.value, today ? { timeStyle: "short" } : { day: "numeric", month: "short", year });
}
