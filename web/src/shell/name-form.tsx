import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { me } from "./guest";
import { t } from "./messages";
import { useAction } from "./notice";

export const MAX_NAME = 40;

interface NameFormProps {
  action: string;
  /** It is one thing among others on its page, so it does not take the focus. */
  quiet?: boolean;
  onSubmit: (name: string) => Promise<unknown>;
}

/** On a touch screen, focusing the field would open a keyboard over a page that has not been read yet. */
const isTouch = (): boolean => matchMedia("(pointer: coarse)").matches;

/** Asks for the player's name, then does something with it. */
export function NameForm({ action, quiet, onSubmit }: NameFormProps): VNode {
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
          autofocus={!quiet && !isTouch()}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class={quiet ? "button" : "button primary"} disabled={busy}>
        {action}
      </button>
    </form>
  );
}
