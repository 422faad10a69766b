import "./log.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { fetchLog } from "../../api/tables";
import { type LogEntry, SPECTATOR } from "../../api/types";
import { narrator } from "../../kit/board/player";
import type { GameModule, Line } from "../../kit/game";
import { language } from "../../kit/i18n/i18n";
import { t } from "../../kit/i18n/messages";
import { useBackButton } from "../../kit/ui/back-button";
import { Icon, icons } from "../../kit/ui/icon";
import { useScrollAnchor } from "../../kit/ui/scroll";
import { useAction } from "../../shell/notice";
import { lastMoveOf, notUndone } from "./entries";

export interface LogNavigation {
  onJump(seq: number): void;
  /** The whole line of play, to be listed in place of the steps so far, with the seq of the one on the board. */
  line?: { entries: LogEntry[]; current: number };
  /** What is listed under a step, such as a note. `close` uncovers the board on a small screen. */
  under?(seq: number, close: () => void): ComponentChildren;
}

interface LogProps {
  /** The latest steps, which may not reach back to the deal. */
  log: LogEntry[];
  navigation?: LogNavigation;
  /** The table to ask for earlier steps. */
  tableId?: string;
  game: GameModule;
  names: string[];
  seat: number;
  /** On a small screen the log lies behind a button. Screen readers hear its latest steps either way. */
  open: boolean;
  onClose: () => void;
}

/** The steps before a log’s first, as far as they have been asked for, and a way to ask for more if there are any. */
function useEarlierSteps(log: LogEntry[], tableId?: string): { earlier: LogEntry[]; loadMore?: () => Promise<void> } {
  const [loaded, setLoaded] = useState<LogEntry[]>([]);
  const start = log[0]?.seq ?? 1;
  // A jump in a replay may leave a gap after what was loaded.
  const earlier = (loaded.at(-1)?.seq ?? 0) >= start - 1 ? loaded.filter(({ seq }) => seq < start) : [];
  const first = earlier[0] ?? log[0];
  if (!tableId || !first || first.seq === 1 || first.kind === "start") return { earlier };
  // No sentence names a secret, so a spectator’s log serves every seat.
  return { earlier, loadMore: async () => setLoaded([...(await fetchLog(tableId, SPECTATOR, first.seq - 1)), ...earlier]) };
}

/** The whole game in sentences. */
export function Log({ log: played, navigation, tableId, game, names, seat, open, onClose }: LogProps): VNode {
  const { entries: log = played, current } = navigation?.line ?? {};
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useBackButton(open, onClose);
  useLayoutEffect(() => {
    const follow = () => {
      if (!ref.current) return;
      if (current !== undefined) centreOnCurrent(ref.current);
      else if (following.current) ref.current.scrollTo({ top: ref.current.scrollHeight });
    };
    follow();
    const resizes = new ResizeObserver(follow); // as when the coach's panel opens above it
    if (ref.current) resizes.observe(ref.current);
    return () => resizes.disconnect();
  }, [log, open, current]);

  const { earlier, loadMore } = useEarlierSteps(log, tableId);
  const [busy, run] = useAction();
  useScrollAnchor(ref, earlier[0]?.seq);

  const kept = new Set(notUndone([...earlier, ...log]));
  const own = lastMoveOf(log, seat);
  const firstNew = log.find((entry) => entry.seq > own && entry.kind === "move" && kept.has(entry));
  const uncover = () => open && onClose();
  const jump = (seq: number) => {
    navigation?.onJump(seq);
    uncover();
  };
  const step = (entry: LogEntry) => (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: the arrow keys reach each step
    <div
      key={entry.seq}
      class={entry.kind === "move" && !kept.has(entry) ? "log-step log-undone" : "log-step"}
      aria-current={entry.seq === current ? "step" : undefined}
      onClick={navigation && (() => jump(entry.seq))}
    >
      {entry === firstNew && (
        <p class="log-since" aria-hidden="true">
          {t("log.since")}
        </p>
      )}
      <Step entry={entry} game={game} names={names} />
      {navigation?.under?.(entry.seq, uncover)}
    </div>
  );
  return (
    <aside class={navigation ? "log log-navigable" : "log"} data-open={open ? "" : undefined}>
      <h2>{t("log")}</h2>
      {open && (
        <button type="button" class="tool log-close" aria-label={t("close")} onClick={onClose}>
          <Icon path={icons.close} />
        </button>
      )}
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
        {(loadMore || earlier.length > 0) && (
          <section aria-live="off">
            {loadMore && (
              <button type="button" class="button log-earlier" aria-busy={busy} onClick={() => run(loadMore)}>
                {t("log.earlier")}
              </button>
            )}
            {earlier.map(step)}
          </section>
        )}
        {log.map(step)}
      </div>
    </aside>
  );
}

/** Scrolls only if the step on the board is out of sight, so that a line stays under the pointer that chose it. */
function centreOnCurrent(box: HTMLElement): void {
  const step = box.querySelector<HTMLElement>("[aria-current=step]");
  if (!step) return;
  const top = step.offsetTop - box.scrollTop;
  if (top < 0 || top + step.offsetHeight > box.clientHeight) box.scrollTo({ top: step.offsetTop - box.clientHeight / 3 });
}

function Step({ entry, game, names }: { entry: LogEntry } & Pick<LogProps, "game" | "names">): VNode {
  return useMemo(() => <>{linesOf(entry, game, names).map(drawLine)}</>, [entry, language.value, names.join("\n")]);
}

function drawLine({ text, side }: Line, key: number): VNode {
  if (!text) return <hr key={key} />;
  return (
    <p key={key} class={side === undefined ? undefined : `side-${side}`}>
      {text}
    </p>
  );
}

function linesOf(entry: LogEntry, game: GameModule, names: string[]): Line[] {
  const lines = entry.events.flatMap((event) => game.narrate(event, names) ?? []);
  if (entry.damaged) lines.unshift({ text: t("log.damaged") });
  const key = `log.${entry.kind}`;
  if (!t.has(key)) return lines;
  const side = ["start", "pause", "abandon", "stop", "rewind"].includes(entry.kind) ? undefined : entry.seat;
  return [narrator(t, names)(side, key, { topic: entry.topic?.replaceAll("-", "_") }), ...lines];
}
