import type { VNode } from "preact";
import { hostOf } from "../api/hosts";
import { fetchRecord, recordUrl } from "../api/records";
import type { Table } from "../api/types";
import { saveFile } from "../kit/ui/save-file";
import { useAction } from "../shell/notice";
import { t } from "./screen-messages";

export function DownloadLink({ table }: { table: Table }): VNode {
  const [busy, run] = useAction();
  const name = `${table.game}-${table.updated.slice(0, 10)}.json`;
  // A record on the device has no address that a link could lead to.
  return hostOf(table.id) === "device" ? (
    <button
      type="button"
      class="button"
      disabled={busy}
      onClick={() => run(async () => saveFile(name, await fetchRecord(table.id)))}
    >
      {t("end.record")}
    </button>
  ) : (
    <a class="button" href={recordUrl(table.id)} download={name}>
      {t("end.record")}
    </a>
  );
}
