// What can be done to a table from its card.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hideTable, leaveTable } from "../../api/tables";
import type { Summary } from "../../api/types";
import { Confirm } from "../../kit/ui/confirm";
import { Dialog } from "../../kit/ui/dialog";
import { showFailure } from "../../shell/notice";
import { mySeats } from "../seats";
import { t } from "./messages";
import { refreshMyTables } from "./my-tables";

/** Says what leaving would do, if the player has anything to leave. */
function leavingText(table: Summary): string | undefined {
  const { status, hosting, club, kept_for_me, my_seats, reclaimable, stopped } = table;
  if (status === "waiting") {
    if (hosting || club) return t("leave.close");
    return my_seats.length > 0 || kept_for_me ? t("leave.seat") : undefined;
  }
  if (status === "over" || stopped || (mySeats(table).length === 0 && !reclaimable)) return undefined;
  return club?.strict && !club.survivor ? `${t("leave.resign")} ${t("leave.strict")}` : t("leave.resign");
}

interface TableActionsProps {
  table: Summary;
  title: string;
  onClose(): void;
}

export function TableActions({ table, title, onClose }: TableActionsProps): VNode {
  const [leaving, setLeaving] = useState(false);
  const warning = leavingText(table);
  const send = (request: Promise<unknown>) => request.then(refreshMyTables, showFailure);
  const toggle = () => {
    onClose();
    send(hideTable(table.id, !table.hidden));
  };
  if (leaving) {
    return (
      <Confirm title={title} action={t("leave")} onConfirm={() => send(leaveTable(table.id))} onClose={onClose}>
        {warning}
      </Confirm>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <button type="button" class="button" onClick={toggle}>
        {t(table.hidden ? "show" : "hide")}
      </button>
      {!table.hidden && <p class="note">{t(table.status === "over" ? "hide.over" : "hide.note")}</p>}
      {warning && (
        <button type="button" class="button" onClick={() => setLeaving(true)}>
          {t("leave")}
        </button>
      )}
    </Dialog>
  );
}
