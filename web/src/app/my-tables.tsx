import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Summary } from "../api/types";
import { findGame } from "../games";
import { language, listOf } from "../kit/i18n";
import { answer, api } from "./api";
import { loadMe, me } from "./guest";
import { useLoaded } from "./loading";
import { t } from "./messages";
import { seatNames } from "./names";
import { explain } from "./notice";
import { Link } from "./router";

const REFRESH_TIME = 5000;
const SHOWN_AT_FIRST = 6;

const isMyTurn = (table: Summary) => table.to_act.some((seat) => table.my_seats.includes(seat));

async function loadTables(): Promise<Summary[]> {
  await loadMe();
  const tables = me.value.known ? await answer(api.GET("/api/v1/tables")) : [];
  return tables.toSorted((a, b) => Number(isMyTurn(b)) - Number(isMyTurn(a)));
}

/** The player's tables, those that wait for them first. */
export function MyTables(): VNode | null {
  const [tick, setTick] = useState(0);
  const [all, setAll] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setTick((n) => n + 1), REFRESH_TIME);
    return () => clearInterval(timer);
  }, []);
  const { value: tables = [], error } = useLoaded(loadTables, [tick]);
  if (error !== undefined) {
    return (
      <p class="offline" role="status">
        {explain(error)}
      </p>
    );
  }
  if (tables.length === 0) return null;
  return (
    <section class="my-tables">
      <h2>{t("tables")}</h2>
      <ul>
        {(all ? tables : tables.slice(0, SHOWN_AT_FIRST)).map((table) => (
          <li key={table.id}>
            <Link to={`/t/${table.id}`} class={isMyTurn(table) ? "my-turn" : undefined}>
              <b>{findGame(table.game)?.name}</b>
              <span class="my-tables-state">{stateOf(table)}</span>
              <span class="my-tables-who">{company(table)}</span>
              <time dateTime={table.updated}>{when(new Date(table.updated))}</time>
            </Link>
          </li>
        ))}
      </ul>
      {!all && tables.length > SHOWN_AT_FIRST && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t("tables.all", { n: tables.length })}
        </button>
      )}
    </section>
  );
}

function company(table: Summary): string {
  if (table.players === 1) return t("tables.solo");
  return seatNames(table.seats)
    .filter((_, seat) => table.seats[seat]?.kind !== "open")
    .join(", ");
}

function stateOf(table: Summary): string {
  const names = seatNames(table.seats);
  const named = (seats: number[]) => listOf(seats.map((seat) => names[seat] ?? ""));
  if (table.stopped) return t("tables.stopped");
  if (table.status === "waiting") return t("tables.waiting", { n: table.seats.filter((seat) => seat.kind === "open").length });
  if (!table.result)
    return isMyTurn(table) && table.my_seats.length === 1 ? t("tables.yours") : t("tables.theirs", { name: named(table.to_act) });
  const { winners, scores } = table.result;
  const [mine, ...others] = table.my_seats;
  if (mine === undefined || others.length > 0) return t("tables.over");
  return t(winners.includes(mine) ? "tables.won" : "tables.lost", {
    points: scores[mine] ?? 0,
    best: Math.max(...scores.toSpliced(mine, 1)),
  });
}

function when(date: Date): string {
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(language.value, today ? { timeStyle: "short" } : { day: "numeric", month: "short" });
}
