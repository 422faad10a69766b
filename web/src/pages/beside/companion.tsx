import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readJournal } from "../../api/games";
import { isTemporary } from "../../api/refusal";
import type { Companion } from "../../kit/pad/tools";
import { recall, remember } from "../../kit/stored";
import { Confirm } from "../../kit/ui/confirm";
import { Icon, icons } from "../../kit/ui/icon";
import { useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { useNavigate } from "../../shell/navigation";
import { t } from "./messages";
import { rememberPad } from "./pad-store";
import { toolErrorText } from "./tool-error";

const isJournal = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((entry) => typeof entry === "string");

/** Keeps the journal of a solo game on cardboard, which the server reads anew at every change. */
export function CompanionPage({ game, companion }: { game: string; companion: Companion }): VNode {
  const [journal, setJournal] = useState(() => recall(`companion.${game}`, isJournal) ?? []);
  /** The journal as it was before going back, until something new is entered. */
  const [undone, setUndone] = useState<string[]>();
  const [ending, setEnding] = useState(false);
  const navigate = useNavigate();
  const write = (entries: string[], before?: string[]) => {
    setJournal(entries);
    setUndone(before);
    remember(`companion.${game}`, entries);
  };
  const rewind = (line: number) => write(journal.slice(0, line - 1), undone ?? journal);
  const { value: read, error } = useLoaded(async () => {
    if (journal.length === 0) return undefined;

    return { journal, ...(await readJournal(game, journal.join("\n"))) };
  }, [journal]);

  const controls = (
    <div class="buttons">
      <button type="button" class="button" disabled={journal.length === 0} onClick={() => rewind(journal.length)}>
        <Icon path={icons.undo} /> {t("undo")}
      </button>
      {undone && (
        <button type="button" class="button" onClick={() => write(undone)}>
          {t("companion.redo")}
        </button>
      )}
      <button type="button" class="button" disabled={journal.length === 0} onClick={() => setEnding(true)}>
        {t("companion.new")}
      </button>
    </div>
  );
  const note = (entry: string, replacing?: string) => {
    const turnBegan = read?.turns.at(-1)?.line ?? 0;
    write([...journal.filter((old, i) => i < turnBegan || old.split(" ")[0] !== replacing), entry]);
  };
  return (
    <section
      class={`companion game-surface ${companion.theme}`}
      aria-label={t("companion")}
      aria-busy={journal.length > 0 && read?.journal !== journal}
    >
      {error !== undefined && (
        <p class="tool-error" role="alert">
          {toolErrorText(error)} {!isTemporary(error) && t("companion.undo")}
        </p>
      )}
      {journal.length === 0 ? (
        <>
          <companion.Opening begin={(entry) => write([entry])} />
          {undone && controls}
        </>
      ) : read ? (
        <companion.Table
          standing={read.standing}
          turns={read.turns}
          note={note}
          answerWith={(entry) => read.journal === journal && note(entry)}
          rewind={rewind}
          controls={controls}
          score={(hands) => {
            rememberPad(
              game,
              hands.map((hand) => ({ name: "", hand })),
            );
            navigate(`/beside/${game}/pad`);
          }}
        />
      ) : error ? (
        controls
      ) : (
        <p role="status">{app("loading")}</p>
      )}
      {ending && (
        <Confirm
          title={t("companion.new")}
          action={t("pad.clear.yes")}
          onClose={() => setEnding(false)}
          onConfirm={() => rewind(1)}
        >
          {t("companion.new.note")}
        </Confirm>
      )}
    </section>
  );
}
