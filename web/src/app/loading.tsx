import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isPassing } from "./api";
import { t } from "./messages";
import { explain } from "./notice";
import { Page } from "./page";
import { Link } from "./router";

const RETRY_TIME = 2000;

export interface Loading<T> {
  value?: T;
  error?: unknown;
}

/** Loads something for a page, again whenever a key changes, and keeps trying while the server cannot be reached. */
export function useLoaded<T>(load: () => Promise<T | undefined>, keys: unknown[]): Loading<T> {
  const [state, setState] = useState<Loading<T>>({});
  useEffect(() => {
    let wanted = true;
    const attempt = () =>
      load().then(
        (value) => wanted && setState({ value }),
        (error: unknown) => {
          if (wanted) setState((before) => ({ value: before.value, error }));
          if (isPassing(error)) setTimeout(() => wanted && attempt(), RETRY_TIME);
        },
      );
    attempt();
    return () => {
      wanted = false;
    };
  }, keys);
  return state;
}

const REFRESH_TIME = 5000;
/** A tab in the background still asks now and then, so that its title can call the player. */
const HIDDEN_REFRESH_TIME = 30_000;

/** Loads something again and again, or not at all without a way to. */
export function usePolled<T>(load: (() => Promise<T>) | undefined, keys: unknown[] = []): Loading<T> {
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
  return useLoaded<T>(async () => load?.(), [asked, load, ...keys]);
}

/** A page that has nothing to show yet, or never will. */
export function Pending({ error, message }: { error?: unknown; message?: string }): VNode {
  const text = message ?? (error === undefined ? undefined : explain(error));
  return (
    <Page>
      {text ? (
        <section class="sheet paper">
          <h1>{t("sorry")}</h1>
          <p role="alert">{text}</p>
          <Link to="/" class="button">
            {t("home")}
          </Link>
        </section>
      ) : (
        <p class="loading" role="status">
          {t("loading")}
        </p>
      )}
    </Page>
  );
}
