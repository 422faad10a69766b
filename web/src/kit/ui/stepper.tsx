import "./stepper.css";
import type { ComponentChildren, VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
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
  /** Text is shown only for as long as the value is the one that it led to. */
  const [typing, setTyped] = useState<{ text: string; ledTo: number }>();
  const typed = typing?.ledTo === value ? typing.text : undefined;
  const beforeTyping = useRef(value);
  const fits = (n: number) => Number.isInteger(n) && n >= least && n <= most;
  const isWrong = Boolean(typed) && !fits(Number(typed));
  const errorId = useId();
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
    if (typed === undefined) beforeTyping.current = value;
    // A number out of range is refused whole: neither the nearest one nor its first digits take its place.
    const ledTo = text !== "" && fits(Number(text)) ? Number(text) : beforeTyping.current;
    setTyped({ text, ledTo });
    if (ledTo !== value) onChange(ledTo);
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
        aria-invalid={isWrong}
        aria-describedby={isWrong ? errorId : undefined}
        onBlur={() => isWrong || setTyped(undefined)}
      />
      {step(1)}
      {isWrong && (
        <small id={errorId} role="alert">
          {t("range", { least, most })}
        </small>
      )}
    </div>
  );
}
