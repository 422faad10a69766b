// What several of a club's pages are made of.
import "../../table/seats.css";
import "../../table/club/refusal-messages";
import "./club.css";
import type { ComponentChildren, VNode } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { type Club, PAGE } from "../../api/clubs";
import { Dialog } from "../../kit/ui/dialog";
import { type Loading, usePolled } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { failureText, useAction } from "../../shell/notice";
import { t } from "./messages";

export const MAX_REASON = 200;

export interface ClubProps {
  club: Club;
  /** Reads the club again, after a change to it. */
  onChange(): void;
}

/** Loads something every few seconds, and at once on `refresh`. */
export function useFresh<T>(load: () => Promise<T>, keys: unknown[]): Loading<T> & { refresh(): void } {
  const [changes, setChanges] = useState(0);
  return { ...usePolled(useCallback(load, keys), [changes]), refresh: () => setChanges((n) => n + 1) };
}

/** A list that the server gives a page at a time. The footer is its buttons, or else says why it has not come. */
export function usePaged<T extends { total: number }>(load: (from: number) => Promise<T>, keys: unknown[] = [], size = PAGE) {
  const [from, setFrom] = useState(0);
  const { value, error, refresh } = useFresh(() => load(from), [from, ...keys]);
  const total = value?.total ?? 0;
  useEffect(() => {
    if (value && from > 0 && from >= total) setFrom(from - size); // the list has shrunk
  }, [value]);
  const pager = (total > size || from > 0) && (
    <div class="buttons pager">
      <button type="button" class="button" disabled={from === 0} onClick={() => setFrom(from - size)}>
        {t("previous")}
      </button>
      <span>{t("range", { first: from + 1, last: Math.min(from + size, total), total })}</span>
      <button type="button" class="button" disabled={from + size >= total} onClick={() => setFrom(from + size)}>
        {t("next")}
      </button>
    </div>
  );
  const footer = value ? pager : <p role="status">{error === undefined ? app("loading") : failureText(error)}</p>;
  return { value, refresh, footer };
}

interface FormProps {
  action: string;
  disabled?: boolean;
  onSubmit(): Promise<unknown>;
  children: ComponentChildren;
}

/** Some fields, and the button that sends them. If that fails, it says why and they stay as they are. */
export function Form({ action, disabled, onSubmit, children }: FormProps): VNode {
  const [busy, run] = useAction();
  return (
    <form
      class="club-form"
      onSubmit={(event) => {
        event.preventDefault();
        run(onSubmit);
      }}
    >
      {children}
      <button type="submit" class="button primary" disabled={busy || disabled}>
        {action}
      </button>
    </form>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  longest: number;
  onInput(text: string): void;
}

export function TextField({ label, value, longest, onInput }: TextFieldProps): VNode {
  return (
    <label class="field">
      {label}
      <input type="text" required maxLength={longest} value={value} onInput={(event) => onInput(event.currentTarget.value)} />
    </label>
  );
}

interface TextButtonProps extends Pick<TextFieldProps, "label" | "longest"> {
  title: string;
  action?: string;
  first?: string;
  onSubmit(text: string): Promise<unknown>;
}

/** A button that asks for one line of text. */
export function TextButton({ title, action = t("save"), first = "", onSubmit, ...field }: TextButtonProps): VNode {
  const [text, setText] = useState<string>();
  const close = () => setText(undefined);
  return (
    <>
      <Button onClick={() => setText(first)}>{title}</Button>
      {text !== undefined && (
        <Dialog title={title} onClose={close}>
          <Form action={action} onSubmit={() => onSubmit(text).then(close)}>
            <TextField {...field} value={text} onInput={setText} />
          </Form>
        </Dialog>
      )}
    </>
  );
}

export function Button({
  primary,
  onClick,
  children,
}: {
  primary?: boolean;
  onClick(): void;
  children: ComponentChildren;
}): VNode {
  return (
    <button type="button" class={primary ? "button primary" : "button"} onClick={onClick}>
      {children}
    </button>
  );
}

/** A table that scrolls sideways by itself where the screen is too narrow. */
export function Grid({
  label,
  class: className = "",
  children,
}: {
  label: string;
  class?: string;
  children: ComponentChildren;
}): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class={`club-grid ${className}`} aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </section>
  );
}
