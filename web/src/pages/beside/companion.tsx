import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readJournal } from "../../api/games";
import { isTemporary } from "../../api/refusal";
import type { Companion } from "../../kit/pad/tools";
import { saved } from "../../kit/saved";
import { Confirm } from "../../kit/ui/confirm";
import { Icon, icons } from "../../kit/ui/icon";
import { useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { useNavigate } from "../../shell/navigation";
import { showNotice } from "../../shell/notice";
import { t } from "./messages";
import { blankSide, isBlank, type PadSide, savedPad } from "./pad-store";
import { toolErrorText } from "./tool-error";

const isJournal = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((entry) => typeof entry === "string");

const NO_ENTRIES: string[] = [];

/** This tab's latest change. It counts for nothing once another tab has changed the journal. */
interface Change {
  ledTo: string[];
  /** The journal as it was before going back. */
  undone?: string[];
  /** If the change was a note: those made since the journal was last read. */
  notes?: string[];
}

/** Keeps the journal of a solo game on cardboard, which the server reads anew at every change. */
export function CompanionPage({ game, companion }: { game: string; companion: Companion }): VNode {
  const store = saved(`companion.${game}`, isJournal);
  const journal = store.value ?? NO_ENTRIES;
  const [last, setLast] = useState<Change>();
  const { undone, notes } = last?.ledTo === journal ? last : {};
  const [ending, setEnding] = useState(false);
  const [replacing, setReplacing] = useState<PadSide[]>();
  const navigate = useNavigate();
  const write = (entries: string[], change: Omit<Change, "ledTo"> = {}) => {
    if (store.set(entries)) setLast({ ...change, ledTo: entries });
    else showNotice(t("other-tab"));
  };
  const rewind = (line: number) => write(journal.slice(0, line - 1), { undone: undone ?? journal });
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
  const isRead = read?.journal === journal;
  const pending = isRead ? [] : (notes ?? []);
  // Notes leave the question as it is, so more may follow them at once.
  const busy = !isRead && (!notes || (error !== undefined && !isTemporary(error)));
  const note = (entry: string, replacedWord?: string) => {
    const turnBegan = read?.turns.at(-1)?.line ?? 0;
    const kept = journal.filter((old, i) => i < turnBegan || old.split(" ")[0] !== replacedWord);
    if (!busy) write([...kept, entry], { notes: [...pending, entry] });
  };

  const { pad } = companion;
  const openPad = (sides: PadSide[]) => {
    savedPad(game, pad).update(() => sides);
    navigate(`/beside/${game}/pad`);
  };
  const score = (own: object, opponent: unknown) => {
    const [first = blankSide(pad), ...others] = savedPad(game, pad).value ?? [];
    const sides = [
      { ...first, hand: Object.assign({}, first.hand, own) },
      { name: "", hand: opponent },
    ];
    if (others.some(({ hand }) => !pad.nameOf?.(hand) && !isBlank(pad, hand))) setReplacing(sides);
    else openPad(sides);
  };
  return (
    <section
      class={`companion game-surface ${companion.theme}`}
      aria-label={t("companion")}
      aria-busy={journal.length > 0 && !isRead}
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
          answerWith={(entry) => busy || write([...journal, entry])}
          pending={pending}
          busy={busy}
          rewind={rewind}
          controls={controls}
          score={score}
        />
      ) : error ? (
        controls
      ) : (
        <p role="status">{app("loading")}</p>
      )}
      {replacing && (
        <Confirm
          title={t("companion.pad")}
          action={t("companion.pad.yes")}
          onClose={() => setReplacing(undefined)}
          onConfirm={() => openPad(replacing)}
        >
          {t("companion.pad.note")}
        </Confirm>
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
