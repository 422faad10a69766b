import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { importRecord, replayRecord } from "../../api/records";
import { Refusal } from "../../api/refusal";
import { ensureGuest } from "../../shell/guest";
import { loadGame } from "../../shell/load-game";
import { t as app } from "../../shell/messages";
import { useNavigate } from "../../shell/navigation";
import { Reason } from "../../shell/notice";
import { Page } from "../../shell/page";
import { importErrorText } from "./import-error";
import { t } from "./messages";
import { type LoadedReplay, Viewer } from "./replay";

/** The steps before the damage, which help to debug a record written by a failed test. Nothing is stored. */
async function readablePart(file: File): Promise<LoadedReplay | undefined> {
  const replay = await replayRecord(file).catch(() => undefined);
  return replay?.broken ? { replay, game: await loadGame(replay.game) } : undefined;
}

export function ImportPage(): VNode {
  const [state, setState] = useState<{ busy?: boolean; error?: unknown; part?: LoadedReplay; shown?: boolean }>({});
  const navigate = useNavigate();
  const { busy, error, part, shown } = state;
  const open = async (file: File) => {
    setState({ busy: true });
    try {
      await ensureGuest();
      navigate(`/t/${(await importRecord(file)).id}/replay`);
    } catch (error) {
      setState({
        error,
        part: error instanceof Refusal && error.problem.code === "bad-record" ? await readablePart(file) : undefined,
      });
    }
  };
  if (part && shown) return <Viewer {...part} />;
  return (
    <Page title={app("replay.open")}>
      <section class="sheet paper">
        <h1>{app("replay.open")}</h1>
        <label class="button primary">
          {t("replay.choose")}
          <input
            type="file"
            class="sr-only"
            accept=".json,application/json"
            disabled={busy}
            onChange={({ currentTarget: { files } }) => files?.[0] && open(files[0])}
          />
        </label>
        <p class="note" role="status">
          {busy ? app("loading") : t("import.note")}
        </p>
        {error !== undefined && (
          <div class="warning" role="alert">
            <b>{importErrorText(error)}</b>
            {error instanceof Refusal && <Reason text={error.reason} />}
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
