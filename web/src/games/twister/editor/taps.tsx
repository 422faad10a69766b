import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { moveFocus } from "../../../kit/board/keyboard";

export interface Tap {
  key: string | number;
  label: string;
  class?: string;
  style?: Record<string, string>;
  pressed?: boolean;
  content?: ComponentChildren;
  onTap(): void;
}

/** Many small buttons that take one stop of the Tab key. The arrow keys move among them. */
export function TapGrid({ taps, label, class: className }: { taps: Tap[]; label: string; class: string }): VNode {
  const [latest, setLatest] = useState<Tap["key"]>();
  const stop = taps.find(({ key }) => key === latest) ?? taps[0];
  return (
    <fieldset class={className} aria-label={label} onKeyDown={(event) => moveFocus(event.currentTarget, event, "button")}>
      {taps.map((tap) => (
        <button
          key={tap.key}
          type="button"
          class={tap.class}
          style={tap.style}
          aria-label={tap.label}
          aria-pressed={tap.pressed}
          tabIndex={tap === stop ? 0 : -1}
          onFocus={() => setLatest(tap.key)}
          onClick={tap.onTap}
        >
          {tap.content}
        </button>
      ))}
    </fieldset>
  );
}

/** An error’s cause, as a sentence of its own. */
export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
