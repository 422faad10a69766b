import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchMe } from "../../api/account";
import { isSite } from "../../api/address";
import { exportDevice, importDevice } from "../../api/device";
import { isRefusal } from "../../api/refusal";
import { games } from "../../games";
import { listOf } from "../../kit/i18n/i18n";
import { saveFile } from "../../kit/ui/save-file";
import { chooseName, ensureGuest, loadMe, me } from "../../shell/guest";
import { showFailure, useAction } from "../../shell/notice";
import { keepImportedBox, refreshDeviceBox } from "../../shell/offline/box";
import { noteDeviceGame } from "../../shell/offline/device-games";
import { t } from "./messages";
import "./transfer.css";
import { addPageData, type PageEntry, readPageData, writePageData } from "./page-data";

/** An export is the way out of full storage, so the file is saved even if the box cannot be put in it. The failure is then shown. */
async function exportAll(): Promise<void> {
  try {
    await refreshDeviceBox();
  } finally {
    saveFile(`tablee-${new Date().toISOString().slice(0, 10)}.json`, await exportDevice(readPageData()));
  }
}

interface Imported {
  file: string;
  /** How many are new here, or further on. */
  games: number;
  damaged: number;
  boxKept: string[];
  leftOut: PageEntry[];
}

/** A player with no name takes the device's, which an import gives it if it had none. */
async function takeImportedName(): Promise<void> {
  if (isSite) return ensureGuest();
  const [{ name }] = await Promise.all([fetchMe("device"), loadMe()]);
  if (name && !me.peek().name) await chooseName(name);
}

async function importAll(file: File): Promise<Imported> {
  await refreshDeviceBox();
  noteDeviceGame(); // first, since an import that fails half way has stored some
  const { client, added, updated, damaged, box_kept: boxKept = [] } = await importDevice(file);
  const leftOut = addPageData(client);
  await keepImportedBox();
  await takeImportedName().catch(showFailure); // the games are stored, and must be reported
  return { file: file.name, games: added + updated, damaged, boxKept, leftOut };
}

/** Names the games that some ids or storage keys mention. */
const gamesIn = (keys: string[]): string =>
  listOf(games.filter(({ id }) => keys.some((key) => key.includes(id))).map(({ name }) => name));

/** On a phone, the button that chooses the file may be the last thing in sight. */
const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

function ImportReport({ imported }: { imported: Imported }): VNode {
  const [leftOut, setLeftOut] = useState(imported.leftOut);
  return (
    <div role="status" class="import-report" ref={bringIntoView}>
      <p>{t("import.done", { file: imported.file, count: imported.games })}</p>
      {imported.damaged > 0 && <p class="warning">{t("import.damaged", { count: imported.damaged })}</p>}
      {imported.boxKept.length > 0 && <p class="warning">{t("import.box-kept", { games: gamesIn(imported.boxKept) })}</p>}
      {leftOut.length > 0 && (
        <>
          <p class="warning">{t("import.left-out", { games: gamesIn(leftOut.map(([key]) => key)) })}</p>
          <button type="button" class="button" onClick={() => setLeftOut(writePageData(leftOut))}>
            {t("import.replace")}
          </button>
        </>
      )}
    </div>
  );
}

export function Transfer(): VNode {
  const [busy, run] = useAction();
  const [outcome, setOutcome] = useState<{ done?: Imported; failed?: boolean }>({});
  const open = async (file: File) => {
    setOutcome({});
    try {
      setOutcome({ done: await importAll(file) });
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
      {outcome.done && <ImportReport imported={outcome.done} />}
      {outcome.failed && (
        <p class="warning" role="alert" ref={bringIntoView}>
          {t("import.bad")}
        </p>
      )}
    </>
  );
}
