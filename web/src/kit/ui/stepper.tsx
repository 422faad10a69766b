import "./stepper.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../pad/messages";

interface StepperProps {
  label: string;
  /** Drawn in place of the label. */
  children?: ComponentChildren;
  value: number;
  least?: number;
  most: number;
  onChange(value: number): void;
}

/** A whole number, typed or stepped. */
export function Stepper({ label, children = label, value, least = 0, most, onChange }: StepperProps): VNode {
  const [typed, setTyped] = useState<string>();
  const step = (by: 1 | -1) => (
    <button
      type="button"
      class="button"
      tabIndex={-1} // the field takes the arrow keys
      aria-label={t(by < 0 ? "less" : "more", { what: label })}
      disabled={by < 0 ? value <= least : value >= most}
      onClick={() => {
        setTyped(undefined); // in Safari, a button leaves the focus in the field
        onChange(value + by);
      }}
    >
      {by < 0 ? "−" : "+"}
    </button>
  );
  const type = (text: string) => {
    setTyped(text);
    if (text !== "") onChange(Math.min(Math.max(Math.round(Number(text)), least), most));
  };
  return (
    <div class="stepper">
      <span>{children}</span>
      {step(-1)}
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={least}
        max={most}
        value={typed ?? value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      {step(1)}
    </div>
  );
}
