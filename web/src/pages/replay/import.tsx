import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { onOneHost } from "../../api/hosts";
import { compressRecord, importRecord, replayRecord } from "../../api/records";
import { Refusal } from "../../api/refusal";
import { retry } from "../../api/retry";
import type { Host, Table } from "../../api/types";
import { ensureGuest } from "../../shell/guest";
import { loadGame } from "../../shell/load-game";
import { t as app } from "../../shell/messages";
import { useNavigate } from "../../shell/navigation";
import { noteDeviceGame } from "../../shell/offline/device-games";
import { Page } from "../../shell/page";
import { Frames } from "./frames";
import { importErrorText } from "./import-error";
import { t } from "./messages";
import { type LoadedReplay, ReplayScreen } from "./replay";

/** The steps before the damage, which help to debug a record written by a failed test. Nothing is stored. */
async function readablePart(file: Blob): Promise<LoadedReplay | undefined> {
  const replay = await replayRecord(file).catch(() => undefined);
  if (!replay?.broken) return undefined;
  const frames = new Frames(replay);
  return { frames, start: frames.first, game: await loadGame(replay.game) };
}

/** Only then is it certain that nothing was stored: an import sent twice would be kept twice. */
const isBusy = (error: unknown): boolean => error instanceof Refusal && error.problem.code === "busy";

async function store(record: Blob, host: Host): Promise<Table> {
  await ensureGuest("", host);
  const table = await importRecord(record, host);
  if (host === "device") noteDeviceGame();
  return table;
}

interface ImportState {
  busy?: "loading" | "waiting";
  error?: unknown;
  part?: LoadedReplay;
  shown?: boolean;
}

export function ImportPage(): VNode {
  const [state, setState] = useState<ImportState>({});
  const navigate = useNavigate();
  const { busy, error, part, shown } = state;
  const left = useMemo(() => new AbortController(), []);
  useEffect(() => () => left.abort(), []);
  const open = async (file: File) => {
    setState({ busy: "loading" });
    let record: Blob = file;
    try {
      record = await compressRecord(file);
      const { id } = await retry(
        () => onOneHost((host) => store(record, host)),
        left.signal,
        () => setState({ busy: "waiting" }),
        isBusy,
      );
      navigate(`/t/${id}/replay`);
    } catch (error) {
      const damaged = error instanceof Refusal && error.problem.code === "bad-record";
      setState({ error, part: damaged ? await readablePart(record) : undefined });
    }
  };
  if (part && shown) return <ReplayScreen {...part} />;
  return (
    <Page title={app("replay.open")}>
      <section class="sheet paper">
        <h1>{app("replay.open")}</h1>
        <label class="button primary">
          {t("replay.choose")}
          <input
            type="file"
            class="sr-only"
            accept=".json,.gz,application/json,application/gzip"
            disabled={busy !== undefined}
            onChange={({ currentTarget: input }) => {
              if (input.files?.[0]) open(input.files[0]);
              input.value = ""; // or choosing the same file again would be no change
            }}
          />
        </label>
        <p class="note" role="status">
          {busy === "loading" ? app("loading") : t(busy ? "import.waiting" : "import.note")}
        </p>
        {error !== undefined && (
          <div class="warning" role="alert">
            <b>{importErrorText(error)}</b>
          </div>
        )}
        {part && (
          <button type="button" class="button" onClick={() => setState({ ...state, shown: true })}>
            {t("import.partly")}
          </button>
        )}
      </section>
    </Page>
  );
}
