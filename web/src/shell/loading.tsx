import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isRefusal, Refusal } from "../api/refusal";
import { retry } from "../api/retry";
import { t } from "./messages";
import { failureText, logBug } from "./notice";
import { Page } from "./page";

export interface Loading<T> {
  value?: T;
  error?: unknown;
}

/** Its signal is aborted once the answer is no longer wanted. */
type Load<T> = (signal: AbortSignal) => Promise<T>;

/** Loads something for a page, again whenever a key changes, and keeps trying while the server cannot be reached. */
export function useLoaded<T>(load: Load<T | undefined>, keys: unknown[]): Loading<T> {
  const [state, setState] = useState<Loading<T>>({});
  // A plain effect would wait for the next frame, and a page loads several things one after the other.
  useLayoutEffect(() => {
    const stop = new AbortController();
    const fail = (error: unknown) => {
      if (stop.signal.aborted) return;
      logBug(error);
      setState((before) => ({ value: before.value, error }));
    };
    retry(() => load(stop.signal), stop.signal, fail).then((value) => stop.signal.aborted || setState({ value }), fail);
    return () => stop.abort();
  }, keys);
  return state;
}

const REFRESH_TIME = 5000;
/** A tab in the background still asks now and then, so that its title can show that it is the player’s turn. */
const HIDDEN_REFRESH_TIME = 30_000;

/** Loads something every few seconds. With no `load`, it does nothing. */
export function usePolled<T>(load: Load<T> | undefined, keys: unknown[] = []): Loading<T> {
  const [asked, setAsked] = useState(0);
  useEffect(() => {
    const again = () => setAsked(asked + 1);
    const timer = load && setTimeout(again, document.hidden ? HIDDEN_REFRESH_TIME : REFRESH_TIME);
    document.addEventListener("visibilitychange", again);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", again);
    };
  }, [asked, load]);
  return useLoaded<T>(async (signal) => load?.(signal), [asked, load, ...keys]);
}

/** A page that has nothing to show yet, or never will. */
export function Pending({ error, message }: { error?: unknown; message?: string }): VNode {
  const text = message ?? (error === undefined ? undefined : failureText(error));
  return (
    <Page>
      {text ? (
        <section class="sheet paper">
          <h1>{t("sorry")}</h1>
          <p role="alert">{text}</p>
          {error !== undefined && (isRefusal(error, "passphrase") || !(error instanceof Refusal)) && (
            <button type="button" class="button primary" onClick={() => location.reload()}>
              {t("reload")}
            </button>
          )}
          <a href="/" class="button">
            {t("home")}
          </a>
        </section>
      ) : (
        <p class="loading" role="status">
          {t("loading")}
        </p>
      )}
    </Page>
  );
}
