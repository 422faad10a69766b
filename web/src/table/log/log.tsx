import "./log.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { LogEntry } from "../../api/types";
import { narrator } from "../../kit/board/player";
import type { GameModule, Line } from "../../kit/game";
import { language } from "../../kit/i18n/i18n";
import { t } from "../../kit/i18n/messages";
import { lastMoveOf, notUndone } from "./entries";

interface LogProps {
  log: LogEntry[];
  game: GameModule;
  names: string[];
  seat: number;
  /** On a small screen the log lies behind a button. Screen readers hear it either way. */
  open: boolean;
}

/** The whole game in sentences. */
export function Log({ log, game, names, seat, open }: LogProps): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const follow = () => following.current && ref.current?.scrollTo({ top: ref.current.scrollHeight });
    follow();
    const resizes = new ResizeObserver(follow); // as when the coach's panel opens above it
    if (ref.current) resizes.observe(ref.current);
    return () => resizes.disconnect();
  }, [log, open]);

  const kept = new Set(notUndone(log));
  const own = lastMoveOf(log, seat);
  const firstNew = log.find((entry) => entry.seq > own && entry.kind === "move" && kept.has(entry));
  return (
    <aside class="log" data-open={open ? "" : undefined}>
      <h2>{t("log")}</h2>
      <div
        ref={ref}
        role="log"
        aria-label={t("log")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
        }}
      >
        {log.map((entry) => (
          <div key={entry.seq} class={entry.kind === "move" && !kept.has(entry) ? "log-undone" : undefined}>
            {entry === firstNew && (
              <p class="log-since" aria-hidden="true">
                {t("log.since")}
              </p>
            )}
            <Step entry={entry} game={game} names={names} />
          </div>
        ))}
      </div>
    </aside>
  );
}

function Step({ entry, game, names }: { entry: LogEntry } & Pick<LogProps, "game" | "names">): VNode {
  const lines = useMemo(() => linesOf(entry, game, names), [entry, language.value, names.join("\n")]);
  return (
    <>
      {lines.map((line, i) =>
        line.text ? (
          <p key={i} class={line.side === undefined ? undefined : `side-${line.side}`}>
            {line.text}
          </p>
        ) : (
          <hr key={i} />
        ),
      )}
    </>
  );
}

function linesOf(entry: LogEntry, game: GameModule, names: string[]): Line[] {
  const lines = entry.events.flatMap((event) => game.narrate(event, names) ?? []);
  const key = `log.${entry.kind}`;
  if (!t.has(key)) return lines;
  const side = ["start", "pause", "abandon", "stop", "rewind"].includes(entry.kind) ? undefined : entry.seat;
  return [narrator(t, names)(side, key, { topic: entry.topic?.replaceAll("-", "_") }), ...lines];
}
