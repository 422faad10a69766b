import type { VNode } from "preact";
import { isSite } from "../../api/address";
import { hostOf } from "../../api/hosts";
import { compressRecord, fetchRecord, importRecord } from "../../api/records";
import type { Table } from "../../api/types";
import { saved } from "../../kit/saved";
import { ensureGuest } from "../../shell/guest";
import { useAction } from "../../shell/notice";
import { t } from "./messages";

/** Sends a finished game from the device to the server, once. It arrives as an import, which counts in no result. */
export function SendButton({ table: { id } }: { table: Table }): VNode | null {
  const [busy, run] = useAction();
  if (isSite || hostOf(id) === "server") return null;
  const sentAs = saved(`sent.${id}`, (value): value is string => typeof value === "string");
  const send = async () => {
    await ensureGuest();
    const copy = await importRecord(await compressRecord(await fetchRecord(id)), "server");
    sentAs.update(() => copy.id);
  };
  return sentAs.value ? (
    <p class="note whole-row">{t("send.done")}</p>
  ) : (
    <button type="button" class="button whole-row" disabled={busy} onClick={() => run(send)}>
      {t("send")}
    </button>
  );
}
