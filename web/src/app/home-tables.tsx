import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Summary } from "../api/types";
import { answer, api } from "./api";
import { type Loading, usePolled } from "./loading";
import { t } from "./messages";
import { explain } from "./notice";
import { t as profile } from "./profile-messages";
import { Link } from "./router";
import { TableList } from "./table-list";
import { t as words } from "./table-messages";

const SHOWN_AT_FIRST = 6;

export function MyTables({ value: tables = [], error }: Loading<Summary[]>): VNode {
  const [all, setAll] = useState(false);
  if (error !== undefined) {
    return (
      <p class="offline" role="status">
        {explain(error)}
      </p>
    );
  }
  return (
    <TableList title={t("tables")} tables={all ? tables : tables.slice(0, SHOWN_AT_FIRST)}>
      <div class="buttons">
        {!all && tables.length > SHOWN_AT_FIRST && (
          <button type="button" class="button" onClick={() => setAll(true)}>
            {t("tables.all", { n: tables.length })}
          </button>
        )}
        {tables.some(({ status }) => status === "over") && (
          <Link to="/history" class="button">
            {profile("history")}
          </Link>
        )}
      </div>
    </TableList>
  );
}

const loadLobby = () => answer(api.GET("/api/v1/lobby"));

/** Other people's tables that their hosts chose to list. */
export function Lobby(): VNode {
  const { value = [] } = usePolled(loadLobby);
  const tables = value.filter(({ my_seats, hosting, kept_for_me }) => my_seats.length === 0 && !hosting && !kept_for_me);
  const open = tables.filter(({ seats }) => seats.some(({ kind, kept }) => kind === "open" && !kept));
  return (
    <>
      <TableList title={words("lobby.waiting")} tables={open} />
      <TableList title={words("lobby.playing")} tables={tables.filter(({ status }) => status === "playing")} />
    </>
  );
}
