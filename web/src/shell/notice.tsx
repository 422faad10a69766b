import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moduleWait, slowRequests, standingIn } from "../api/network";
import { isUnreachable, Refusal } from "../api/refusal";
import { type Dictionary, figuresOf, megabytes } from "../kit/i18n/i18n";
import { t } from "./messages";

type Wording = (key: string, figures: Record<string, string | number>) => string | undefined;

const wordingOf =
  <Key extends string>(words: Dictionary<Key>): Wording =>
  (key, figures) =>
    words.has(key) ? words(key, figures) : undefined;

const wordings = [wordingOf(t)];

/** Adds the words for the refusals that only some pages meet, which need not then come with the first screen. */
export function addRefusals<Key extends string>(words: Dictionary<Key>): void {
  wordings.push(wordingOf(words));
}

/** Puts a failure into the player's language. */
export function failureText(error: unknown): string {
  if (!(error instanceof Refusal)) return t(isUnreachable(error) ? "error.offline" : "error.bug");
  const { code, args } = error.problem;
  return wordings.map((word) => word(`error.${code}`, figuresOf(args))).find(Boolean) ?? t("error.other");
}

/** Each game has many refusals of its own, which all mean that a move is illegal. */
export function moveFailureText(error: unknown): string {
  return error instanceof Refusal && !t.has(`error.${error.problem.code}`) ? t("error.illegal") : failureText(error);
}

/** It is an object, so that the same words said again are shown for their full time. */
const notice = signal<{ text: string }>();
const NOTICE_TIME = 6000;

/** Shows a failure that is already in words. */
export function showNotice(text: string): void {
  notice.value = { text };
}

/** The player is only told that the page has a bug. Its cause goes to the console. */
export function logBug(error: unknown): void {
  if (!(error instanceof Refusal) && !isUnreachable(error)) console.error(error);
}

export function showFailure(error: unknown): void {
  logBug(error);
  showNotice(failureText(error));
}

export function showMoveFailure(error: unknown): void {
  logBug(error);
  showNotice(moveFailureText(error));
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

/** Says that a request is waiting, long before it times out. */
export function SlowNetwork(): VNode | null {
  if (moduleWait.value) {
    const { part, bytes } = moduleWait.value;
    return (
      <p class="offline module-wait" role="status">
        {t("module")} {bytes && t("module.size", { size: megabytes(bytes) })} <progress aria-label={t("module")} value={part} />
      </p>
    );
  }
  if (slowRequests.value === 0 || standingIn.value) return null;
  return (
    <p class="offline slow-network" role="status">
      {t("slow")}
    </p>
  );
}

/** Runs one action at a time, and reports its failure. */
export function useAction(): [busy: boolean, run: (action: () => Promise<unknown>) => void] {
  const [busy, setBusy] = useState(false);
  const run = (action: () => Promise<unknown>) => {
    if (busy) return;
    setBusy(true);
    action()
      .catch(showFailure)
      .finally(() => setBusy(false));
  };
  return [busy, run];
}
