import type { VNode } from "preact";
import { t } from "./messages";

/** The longest name of a table, a club or a league. */
export const MAX_TITLE = 60;

export function TableNameField({ name, onInput }: { name: string; onInput(name: string): void }): VNode {
  return (
    <label class="field">
      {t("name")}
      <input type="text" maxLength={MAX_TITLE} value={name} onInput={(event) => onInput(event.currentTarget.value)} />
    </label>
  );
}
