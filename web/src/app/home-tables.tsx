import type { ComponentChildren, VNode } from "preact";
import type { Summary } from "../api/types";
import { answer, api } from "./api";
import { type Loading, usePolled } from "./loading";
import { t } from "./messages";
import { explain } from "./notice";
import { t as profile } from "./profile-messages";
import { Link } from "./router";
import { waitsForMe } from "./seats";
import { TableList } from "./table-list";
import { t as words } from "./table-messages";

const SHOWN_AT_FIRST = 4;

export function MyTables({ value: tables = [], error }: Loading<Summary[]>): VNode {
  if (error !== undefined) {
    return (
      <p class="offline" role="status">
        {explain(error)}
      </p>
    );
  }
  return (
    <TableList title={t("tables")} tables={tables} first={Math.max(SHOWN_AT_FIRST, tables.filter(waitsForMe).length)}>
      {tables.some(({ status }) => status === "over") && (
        <Link to="/history" class="button">
          {profile("history")}
        </Link>
      )}
    </TableList>
  );
}

const loadLobby = () => answer(api.GET("/api/v1/lobby"));

/** Other people's tables that their hosts chose to list: open ones above the rest of the page, and running ones below. */
export function Lobby({ children }: { children: ComponentChildren }): VNode {
  const { value = [] } = usePolled(loadLobby);
  const tables = value.filter(({ my_seats, hosting, kept_for_me }) => my_seats.length === 0 && !hosting && !kept_for_me);
  const open = tables.filter(({ seats }) => seats.some(({ kind, kept }) => kind === "open" && !kept));
  return (
    <>
      <TableList title={words("lobby.waiting")} tables={open} first={SHOWN_AT_FIRST} />
      {children}
      <TableList
        title={words("lobby.playing")}
        tables={tables.filter(({ status }) => status === "playing")}
        first={SHOWN_AT_FIRST}
      />
    </>
  );
}
