import type { VNode } from "preact";
import { Dialog } from "../../kit/ui/dialog";
import type { Analysis } from "./analysis";
import { t } from "./messages";

const MAX_NOTE = 1000;

/** Pasted text may hold control characters, with which no host would save it. */
export const typed = (text: string): string => text.replaceAll("\t", " ").replace(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu, "");

/** The note is kept as it is typed, so closing the dialog in any way loses nothing. */
export function NoteDialog({ analysis: { draft, step }, onClose }: { analysis: Analysis; onClose(): void }): VNode {
  return (
    <Dialog title={t("note")} onClose={onClose}>
      <textarea
        aria-label={t("note")}
        rows={6}
        maxLength={MAX_NOTE}
        autofocus
        value={step.note ?? ""}
        onInput={({ currentTarget }) => draft.edit({ kind: "note", id: step.id, text: typed(currentTarget.value) })}
      />
      <button type="button" class="button primary" onClick={onClose}>
        {t("note.done")}
      </button>
    </Dialog>
  );
}
