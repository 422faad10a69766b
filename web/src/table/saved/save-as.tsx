import "./saved.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SavedEntry } from "../../api/types";
import { MAX_NAME } from "../../shell/name-form";
import { useAction } from "../../shell/notice";
import { t } from "./messages";

interface SaveAsProps {
  label?: string;
  initial?: string;
  /** Those that would be replaced if their name were given. */
  others: SavedEntry[];
  onSave(name: string): Promise<unknown>;
}

/** Asks for the name of a preset or a line-up. */
export function SaveAs({ label = t("name"), initial = "", others, onSave }: SaveAsProps): VNode {
  const [typed, setTyped] = useState(initial);
  const [busy, run] = useAction();
  const name = typed.trim().replace(/\s+/g, " ").normalize();
  const replaces = others.some((other) => other.name === name);
  return (
    <form
      class="save-as"
      onSubmit={(event) => {
        event.preventDefault();
        run(() => onSave(name).then(() => setTyped("")));
      }}
    >
      <label class="field">
        {label}
        <input type="text" value={typed} maxLength={MAX_NAME} onInput={(event) => setTyped(event.currentTarget.value)} />
      </label>
      <button type="submit" class="button primary" disabled={busy || !name}>
        {t(replaces ? "replace" : "save")}
      </button>
      {replaces && <p class="note">{t("replace.note")}</p>}
    </form>
  );
}
