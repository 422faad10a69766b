import type { ComponentChildren, VNode } from "preact";
import { fetchLobby } from "../../api/tables";
import type { Summary } from "../../api/types";
import { type Loading, usePolled } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { failureText } from "../../shell/notice";
import { TableList } from "../../table/list/table-list";
import { waitsForMe } from "../../table/seats";
import { t } from "./messages";

const SHOWN_AT_FIRST = 4;

export function MyTables({ value: tables = [], error }: Loading<Summary[]>): VNode {
  if (error !== undefined) {
    return (
      <p class="offline" role="status">
        {failureText(error)}
      </p>
    );
  }
  return (
    <TableList title={t("tables")} tables={tables} first={Math.max(SHOWN_AT_FIRST, tables.filter(waitsForMe).length)}>
      {tables.some(({ status }) => status === "over") && (
        <a href="/history" class="button">
          {app("history")}
        </a>
      )}
    </TableList>
  );
}

/** Other people's tables that their hosts chose to list: open ones above the rest of the page, and running ones below. */
export function Lobby({ children }: { children: ComponentChildren }): VNode {
  const { value = [] } = usePolled(fetchLobby);
  const tables = value.filter(({ my_seats, hosting, kept_for_me }) => my_seats.length === 0 && !hosting && !kept_for_me);
  const open = tables.filter(({ seats }) => seats.some(({ kind, kept }) => kind === "open" && !kept));
  return (
    <>
      <TableList title={t("lobby.waiting")} tables={open} first={SHOWN_AT_FIRST} />
      {children}
      <TableList title={t("lobby.playing")} tables={tables.filter(({ status }) => status === "playing")} first={SHOWN_AT_FIRST} />
    </>
  );
}
