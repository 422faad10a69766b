import type { VNode } from "preact";
import { recordUrl } from "../api/records";
import type { Table } from "../api/types";
import { t } from "../shell/messages";

export function DownloadLink({ table }: { table: Table }): VNode {
  return (
    <a class="button" href={recordUrl(table.id)} download={`${table.game}-${table.updated.slice(0, 10)}.json`}>
      {t("end.record")}
    </a>
  );
}
