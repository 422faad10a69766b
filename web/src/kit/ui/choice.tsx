import "./choice.css";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Caption } from "../game";

interface ChoiceProps<T> {
  caption: Caption;
  values: readonly T[];
  /** Absent while none of them holds. */
  value: T | undefined;
  text: (value: T) => Caption;
  onChange: (value: T) => void;
}

/** One of a few values, as a row of radio buttons. */
export function Choice<T extends string | number>({ caption, values, value, text, onChange }: ChoiceProps<T>): VNode {
  const group = useId();
  const note = (value === undefined ? undefined : text(value).note) ?? caption.note;
  return (
    <fieldset class="choice">
      <legend>{caption.title}</legend>
      <div>
        {values.map((candidate) => (
          <label key={candidate}>
            <input type="radio" name={group} checked={candidate === value} onChange={() => onChange(candidate)} />
            {text(candidate).title}
          </label>
        ))}
      </div>
      {note && <p class="note">{note}</p>}
    </fieldset>
  );
}

export function Switch({ caption, on, onChange }: { caption: Caption; on: boolean; onChange: (on: boolean) => void }): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        <b>{caption.title}</b>
        {caption.note && <span class="note">{caption.note}</span>}
      </span>
    </label>
  );
}
