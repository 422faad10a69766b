import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { answer, api, Refusal } from "./api";
import { introduce } from "./guest";
import { loadGame } from "./load-game";
import { t as app } from "./messages";
import { Reason } from "./notice";
import { Page } from "./page";
import { recordFault } from "./record-fault";
import { type LoadedReplay, Viewer } from "./replay";
import { t } from "./replay-messages";
import { navigate } from "./router";

/** A file goes to the server as it is, whatever its encoding: the server is the one reader of records. */
const asItIs = (file: File) => ({ body: {} as Schemas["Record"], bodySerializer: () => file });

/** The steps before the damage, as those of a failed check are worth seeing. Nothing is stored. */
async function readablePart(file: File): Promise<LoadedReplay | undefined> {
  const replay = await answer(api.POST("/api/v1/replays", asItIs(file))).catch(() => undefined);
  return replay?.broken ? { replay, game: await loadGame(replay.game) } : undefined;
}

export function ImportPage(): VNode {
  const [state, setState] = useState<{ busy?: boolean; error?: unknown; part?: LoadedReplay; shown?: boolean }>({});
  const { busy, error, part, shown } = state;
  const open = async (file: File) => {
    setState({ busy: true });
    try {
      await introduce();
      navigate(`/t/${(await answer(api.POST("/api/v1/imports", asItIs(file)))).id}/replay`);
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
          {app("replay.choose")}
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
            <b>{recordFault(error)}</b>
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
