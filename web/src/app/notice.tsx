import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "./api";
import { t } from "./messages";

/** Puts a failure into the player's language. */
export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return t("error.offline");
  const key = `error.${error.problem.code}`;
  return t.has(key) ? t(key) : t("error.other", { detail: error.problem.detail });
}

const notice = signal<{ text: string }>();
const NOTICE_TIME = 6000;

/** Shows a failure that is already in words. */
export function announce(text: string): void {
  notice.value = { text };
}

export function report(error: unknown): void {
  announce(explain(error));
}

/** Shows the latest failure for a while. It is a popover, so that it also shows above dialogs. */
export function Notice(): VNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!notice.value) return;
    box?.showPopover?.();
    const timer = setTimeout(() => (notice.value = undefined), NOTICE_TIME);
    return () => {
      clearTimeout(timer);
      box?.hidePopover?.();
    };
  }, [notice.value]);
  return (
    <div ref={ref} class="notice" role="alert" popover="manual" hidden={!notice.value}>
      {notice.value?.text}
    </div>
  );
}

/** Runs one action at a time, and reports its failure. */
export function useAction(): [busy: boolean, run: (action: () => Promise<unknown>) => void] {
  const [busy, setBusy] = useState(false);
  const run = (action: () => Promise<unknown>) => {
    if (busy) return;
    setBusy(true);
    action()
      .catch(report)
      .finally(() => setBusy(false));
  };
  return [busy, run];
}
