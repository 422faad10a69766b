import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { me } from "./guest";
import { t } from "./messages";
import { useAction } from "./notice";

export const MAX_NAME = 40;

/** Asks for the player's name, then does something with it. */
export function NameForm({ action, onSubmit }: { action: string; onSubmit: (name: string) => Promise<unknown> }): VNode {
  const [typed, setTyped] = useState<string>();
  const [busy, run] = useAction();
  const name = typed ?? me.value.name;
  return (
    <form
      class="field"
      onSubmit={(event) => {
        event.preventDefault();
        run(() => onSubmit(name));
      }}
    >
      <label class="field">
        {t("name.yours")}
        <input
          type="text"
          value={name}
          maxLength={MAX_NAME}
          autocomplete="nickname"
          autofocus
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary" disabled={busy}>
        {action}
      </button>
    </form>
  );
}
