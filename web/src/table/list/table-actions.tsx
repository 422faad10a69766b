// What can be done to a table from its card.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hideTable, leaveTable } from "../../api/tables";
import type { Summary } from "../../api/types";
import { Confirm } from "../../kit/ui/confirm";
import { Dialog } from "../../kit/ui/dialog";
import { showFailure } from "../../shell/notice";
import { t } from "./messages";
import { refreshMyTables } from "./my-tables";
import { isHidden } from "./urgency";

/** Says what leaving would do, if the player has anything to leave. */
function leavingText({ leaving, club }: Summary): string | undefined {
  if (leaving === "resign" && club?.strict && !club.survivor) return `${t("leave.resign")} ${t("leave.strict")}`;
  return leaving && t(`leave.${leaving}`);
}

function hidingText(table: Summary): string {
  if (table.status === "over") return t("hide.over");
  return t(isHidden({ ...table, hidden: true }) ? "hide.note" : "hide.later");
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
      {!table.hidden && <p class="note">{hidingText(table)}</p>}
      {warning && (
        <button type="button" class="button" onClick={() => setLeaving(true)}>
          {t("leave")}
        </button>
      )}
    </Dialog>
  );
}
