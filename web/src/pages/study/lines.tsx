import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { fetchLines } from "../../api/analysis";
import { retry } from "../../api/retry";
import type { Schemas } from "../../api/types";
import { PlayerName } from "../../kit/board/player";
import type { GameModule } from "../../kit/game";
import { failureText } from "../../shell/notice";
import { t as coach } from "../../table/coach/messages";
import { type Hint, HintCard } from "../../table/coach/suggestion";
import type { Analysis, Shown } from "./analysis";
import { t } from "./messages";
import type { Step } from "./tree";

type Line = Schemas["BestLine"];

/** The board must rest this long before the coach is asked, or stepping through a game would search every step on the way. */
const SEARCH_DELAY = 350;

/** A device cannot call a search off, so each waits here for the one before it. */
let searching: Promise<unknown> = Promise.resolve();

export interface Lines {
  /** Absent while the coach thinks, and empty if the seat has no move. */
  found?: Line[];
  error?: unknown;
}

/** The coach's best lines for the side on the board, if there is one. They are kept, so that going back shows the same. */
export function useLines({ draft }: Analysis, shown: Shown | undefined): Lines {
  const known = useMemo(() => new WeakMap<Step["position"], Record<string, Line[]>>(), [draft]);
  const [answer, setAnswer] = useState<{ shown: Shown; error?: unknown }>();
  const key = `${shown?.side.seat} ${shown?.side.dealt_for}`;
  const found = shown && (shown.board.moves.length === 0 ? [] : known.get(shown.step.position)?.[key]);
  useEffect(() => {
    if (!shown || found) return;
    const { step, side } = shown;
    const stop = new AbortController();
    const fail = (error: unknown) => stop.signal.aborted || setAnswer({ shown, error });
    const ask = async () => {
      const request = { position: draft.positionOf(step), seat: side.seat, dealt_for: side.dealt_for };
      const lines = await fetchLines(request, draft.source.host);
      known.set(step.position, { ...known.get(step.position), [key]: lines });
    };
    const search = () => {
      const asked = searching.then(() => (stop.signal.aborted ? undefined : ask()));
      searching = asked.catch(() => {});
      return asked;
    };
    const timer = setTimeout(() => retry(search, stop.signal, fail).then(() => fail(undefined), fail), SEARCH_DELAY);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [shown]);
  return { found, error: answer && answer.shown === shown ? answer.error : undefined };
}

interface LinesPanelProps {
  lines: Lines;
  hints: Hint[];
  seat: number;
  game: GameModule;
  names: string[];
  play(move: string): void;
}

export function LinesPanel({ lines: { found, error }, hints, seat, game, names, play }: LinesPanelProps): VNode {
  const title = found ? t(found.length > 0 ? "lines" : "lines.none", { name: names[seat] ?? "" }) : coach("hint.thinking");
  return (
    <section class="coach study-lines" aria-label={t("coach")} aria-busy={!found}>
      <header>
        <h2>{title}</h2>
      </header>
      {error !== undefined && <p role="status">{failureText(error)}</p>}
      <ol>
        {hints.map((hint, i) => (
          <li key={hint.rank}>
            <HintCard hint={{ ...hint, offer: { ...hint.offer, final: false } }} play={({ move }) => play(move)}>
              <Following actions={found?.[i]?.then ?? []} {...{ seat, game, names }} />
            </HintCard>
          </li>
        ))}
      </ol>
    </section>
  );
}

type FollowingProps = { actions: Line["then"] } & Pick<LinesPanelProps, "seat" | "game" | "names">;

/** How play would go on. A side is named when play passes to it. */
function Following({ actions, seat, game, names }: FollowingProps): VNode | null {
  if (actions.length === 0) return null;
  return (
    <small class="study-following">
      {actions.map((action, i) => (
        <span key={i}>
          {" → "}
          {action.seat !== (actions[i - 1]?.seat ?? seat) && <PlayerName side={action.seat} name={`${names[action.seat]} · `} />}
          {game.advise(action.parts, action.view, names).text}
        </span>
      ))}
    </small>
  );
}
