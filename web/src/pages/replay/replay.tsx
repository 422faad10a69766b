import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { fetchReplay, fetchReview } from "../../api/records";
import { fetchTable } from "../../api/tables";
import { type Offer, type Replay, SPECTATOR, type Table } from "../../api/types";
import type { Advised } from "../../kit/board/advice";
import { atAnimationSpeed } from "../../kit/board/motion";
import { Icon, icons } from "../../kit/ui/icon";
import { type LoadedGame, loadGame } from "../../shell/load-game";
import { Pending, useLoaded } from "../../shell/loading";
import { useTitle } from "../../shell/page";
import { Animator } from "../../table/animator";
import { t as coach } from "../../table/coach/messages";
import { adviceOf, type Mistake, MistakePanel, ownFirst } from "../../table/coach/mistake";
import { seatNames, sideNames } from "../../table/names";
import { resultText } from "../../table/result";
import { isShared } from "../../table/secrets/viewer";
import { TableLayout } from "../../table/table-layout";
import { t } from "./messages";
import { OPEN, pointOfView, ReplayTools } from "./replay-tools";

export interface LoadedReplay {
  /** Absent for a record that is not kept. */
  table?: Table;
  replay: Replay;
  game: LoadedGame;
  review?: { id: string; mistakes: Mistake[] };
}

/** The query may name a `step` and a `seat`, and ask for the `coach`’s better moves. */
export function ReplayPage({ id, query }: { id: string; query: URLSearchParams }): VNode {
  return <ReplayLoader key={String(query)} id={id} query={query} />;
}

function ReplayLoader({ id, query }: { id: string; query: URLSearchParams }): VNode {
  const { value, error } = useLoaded(async () => {
    const table = await fetchTable(id);
    // Everyone round a shared device may be watching, so its replay starts from what they all know.
    const view = query.get("seat") ?? (isShared(table) ? String(SPECTATOR) : null);
    const wanted = view === OPEN ? { open: true } : { seat: view === null ? undefined : Number(view) };
    const replay = await fetchReplay(id, wanted);
    const { mistakes = [] } = query.has("coach") ? await fetchReview(id) : {};
    return { replay, table, game: await loadGame(replay.game), review: { id, mistakes: ownFirst(mistakes, table) } };
  }, []);
  return value ? <Viewer {...value} step={Number(query.get("step"))} /> : <Pending error={error} />;
}

/** How long automatic playback stays on each step, in milliseconds at normal speed. */
const REST = 700;
const SHORTEST_REST = 150;
/** Browsers limit how often the address may be rewritten, and a slider would exceed that. */
const ADDRESS_DELAY = 300;

export function Viewer({ replay, table, game, review, step }: LoadedReplay & { step?: number }): VNode {
  const { frames } = replay;
  const [at, setAt] = useState(() =>
    Math.max(
      0,
      frames.findIndex(({ seq }) => seq === step),
    ),
  );
  const animator = useMemo(() => new Animator(game.module, frames[at]?.view, frames.slice(0, at + 1), at), [replay]);
  const timeline = useRef<HTMLInputElement>(null);
  useEffect(() => timeline.current?.focus(), []); // so that the arrow keys step through the game
  useTitle(`${t("replay")} · ${game.entry.name}`);

  const goTo = (index: number) => {
    const frame = frames[index];
    if (!frame) return;
    setAt(index);
    if (index === at + 1 && !animator.busy.value) animator.show({ entry: frame, view: frame.view, settled: index });
    else animator.jumpTo(frame.view, frames.slice(0, index + 1), index);
  };
  const last = frames.length - 1;
  const [playing, setPlaying] = useState(false);
  const resting = playing && !animator.busy.value;
  useEffect(() => {
    const timer = resting
      ? setTimeout(() => (at < last ? goTo(at + 1) : setPlaying(false)), Math.max(atAnimationSpeed(REST), SHORTEST_REST))
      : undefined;
    return () => clearTimeout(timer);
  }, [resting, at]);

  // On the board itself the arrows explore, and fields keep their own keys.
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const keepers = event.key === " " ? "dialog, select, button, a" : "dialog, select, input, .spot";
      const taken =
        event.target instanceof Element && (event.target.closest(keepers) || (event.key !== " " && event.target.matches("main")));
      if (taken || event.altKey || event.ctrlKey || event.metaKey) return;
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
      if (to === undefined && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation();
      if (to === undefined) setPlaying(!playing);
      else goTo(to);
    };
    addEventListener("keydown", press, true);
    return () => removeEventListener("keydown", press, true);
  });

  const seq = frames[at]?.seq ?? 0;
  useEffect(() => {
    const address = new URL(location.href);
    address.searchParams.set("step", String(seq));
    address.searchParams.set("seat", pointOfView(replay));
    const timer =
      table && setTimeout(() => location.pathname === address.pathname && history.replaceState(null, "", address), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [seq]);

  const view = animator.view.value;
  const names = sideNames(seatNames(replay.seats), game.module, view);
  const atEnd = animator.settled.value === frames.length - 1;
  const ending = replay.broken ? t("replay.broken") : replay.result && resultText(replay.result, names, []);
  const controls = (
    <>
      <button type="button" class="button" aria-label={t("replay.previous")} onClick={() => goTo(at - 1)}>
        <Icon path={icons.previous} />
      </button>
      <input
        type="range"
        class="timeline"
        ref={timeline}
        aria-label={t("replay.step")}
        min={0}
        max={frames.length - 1}
        value={at}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <button type="button" class="button primary" aria-label={t("replay.next")} onClick={() => goTo(at + 1)}>
        <Icon path={icons.next} />
      </button>
      <button type="button" class="button" aria-label={t(playing ? "pause" : "play")} onClick={() => setPlaying(!playing)}>
        <Icon path={playing ? icons.pause : icons.play} />
      </button>
    </>
  );
  const mistake = animator.busy.value
    ? undefined
    : review?.mistakes.find(({ seq, seat }) => seat === replay.seat && seq === frames[at + 1]?.seq);
  const advice = mistake && adviceOf(mistake, game.module, names);
  const headline =
    (mistake && coach("review.before", { name: names[mistake.seat] ?? "" })) ||
    (atEnd && ending) ||
    t("replay.at", { n: at, of: frames.length - 1 });
  return (
    <TableLayout
      game={game}
      log={animator.log.value}
      badge={t("replay")}
      replayOf={table}
      advice={advice}
      sidebar={
        <>
          {review && mistake && advice && <MistakePanel review={review} mistake={mistake} advice={advice} />}
          {table && <ReplayTools table={table} replay={replay} seq={seq} undecided={at < last || !replay.result} />}
        </>
      }
      board={{
        view,
        seat: replay.seat,
        names,
        moves: shownOffers(advice ?? []),
        plans: [],
        play: () => {},
        preview: async () => undefined,
        controls,
        headline,
      }}
    />
  );
}

/**
 * Some advised moves are drawn only while they are offered, so the replay offers them. None is marked as final: nothing is
 * played here, and beside a judged move that "!" would read as praise.
 */
function shownOffers(advice: Advised[]): Offer[] {
  const firsts = advice.flatMap(({ parts }) => parts.slice(0, 1));
  return firsts.filter(({ move }, i) => i === 0 || move !== firsts[0]?.move).map((offer) => ({ ...offer, final: false }));
}
