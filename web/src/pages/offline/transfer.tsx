import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isSite } from "../../api/address";
import { exportDevice, importDevice } from "../../api/device";
import { isRefusal } from "../../api/refusal";
import { saveFile } from "../../kit/ui/save-file";
import { ensureGuest } from "../../shell/guest";
import { useAction } from "../../shell/notice";
import { fillDeviceBox, loadBox, withBoxImported } from "../../shell/offline/box";
import { noteDeviceGame } from "../../shell/offline/device-games";
import { t } from "./messages";
import { addPageData, readPageData } from "./page-data";

async function exportAll(): Promise<void> {
  await loadBox();
  await fillDeviceBox();
  saveFile(`tablee-${new Date().toISOString().slice(0, 10)}.json`, await exportDevice(readPageData()));
}

async function importAll(file: File): Promise<void> {
  await withBoxImported(async () => addPageData((await importDevice(file)).client));
  noteDeviceGame();
  if (isSite) await ensureGuest(); // for the name that came with the file
}

export function Transfer(): VNode {
  const [busy, run] = useAction();
  const [outcome, setOutcome] = useState<{ done?: string; failed?: boolean }>({});
  const open = async (file: File) => {
    setOutcome({});
    try {
      await importAll(file);
      setOutcome({ done: file.name });
    } catch (error) {
      if (!isRefusal(error, "bad-export") && !isRefusal(error, "export-version")) throw error;
      setOutcome({ failed: true });
    }
  };
  return (
    <>
      <p class="note">{t("transfer.note")}</p>
      <div class="buttons">
        <button type="button" class="button" disabled={busy} onClick={() => run(exportAll)}>
          {t("export")}
        </button>
        <label class="button">
          {t("import")}
          <input
            type="file"
            class="sr-only"
            disabled={busy}
            onChange={({ currentTarget: input }) => {
              const [file] = input.files ?? [];
              input.value = ""; // or choosing the same file again would be no change
              if (file) run(() => open(file));
            }}
          />
        </label>
      </div>
      {outcome.done && <p role="status">{t("import.done", { file: outcome.done })}</p>}
      {outcome.failed && (
        <p class="warning" role="alert">
          {t("import.bad")}
        </p>
      )}
    </>
  );
}
