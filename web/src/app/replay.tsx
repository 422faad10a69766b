import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Offer, Replay, Table } from "../api/types";
import type { Advised } from "../kit/advice";
import { Icon, icons } from "../kit/icon";
import { paced } from "../kit/motion";
import { answer, api, atTable } from "./api";
import { t as coach } from "./coach-messages";
import { Director } from "./director";
import { type LoadedGame, loadGame } from "./load-game";
import { Pending, useLoaded } from "./loading";
import { t } from "./messages";
import { adviceOf, type Mistake, MistakePanel, ownFirst } from "./mistake";
import { seatNames, sideNames } from "./names";
import { useTitle } from "./page";
import { t as words } from "./replay-messages";
import { OPEN, pointOfView, ReplayTools } from "./replay-tools";
import { fetchReview } from "./review";
import { Stage } from "./stage";
import { verdict } from "./verdict";

export interface LoadedReplay {
  /** Absent for a record that is not kept. */
  table?: Table;
  replay: Replay;
  game: LoadedGame;
  review?: { id: string; mistakes: Mistake[] };
}

/** The query may name a `step` and a `seat`, and ask for the `coach`’s better moves. */
export function ReplayTable({ id, query }: { id: string; query: URLSearchParams }): VNode {
  const { value, error } = useLoaded(async () => {
    const view = query.get("seat");
    const wanted = view === OPEN ? { open: true } : { seat: view === null ? undefined : Number(view) };
    const [replay, table] = await Promise.all([
      answer(api.GET("/api/v1/tables/{id}/replay", { params: { ...atTable(id), query: wanted } })),
      answer(api.GET("/api/v1/tables/{id}", { params: atTable(id) })),
    ]);
    const { mistakes = [] } = query.has("coach") ? await fetchReview(id) : {};
    return { replay, table, game: await loadGame(replay.game), review: { id, mistakes: ownFirst(mistakes, table) } };
  }, []);
  return value ? <Viewer {...value} step={Number(query.get("step"))} /> : <Pending error={error} />;
}

/** How long playing by itself rests on each step, at the normal pace. */
const REST = 700;
const SHORTEST_REST = 150;
/** Browsers refuse to rewrite an address as often as a slider moves. */
const ADDRESS_DELAY = 300;

export function Viewer({ replay, table, game, review, step }: LoadedReplay & { step?: number }): VNode {
  const { frames } = replay;
  const [at, setAt] = useState(() =>
    Math.max(
      0,
      frames.findIndex(({ seq }) => seq === step),
    ),
  );
  const director = useMemo(() => new Director(game.module, frames[at]?.view, frames.slice(0, at + 1), at), [replay]);
  const timeline = useRef<HTMLInputElement>(null);
  useEffect(() => timeline.current?.focus(), []); // so that the arrow keys step through the game
  useTitle(`${t("replay")} · ${game.entry.name}`);

  const goTo = (index: number) => {
    const frame = frames[index];
    if (!frame) return;
    setAt(index);
    if (index === at + 1 && !director.busy.value) director.show({ entry: frame, view: frame.view, settled: index });
    else director.cut(frame.view, frames.slice(0, index + 1), index);
  };
  const last = frames.length - 1;
  const [playing, setPlaying] = useState(false);
  const resting = playing && !director.busy.value;
  useEffect(() => {
    const timer = resting
      ? setTimeout(() => (at < last ? goTo(at + 1) : setPlaying(false)), Math.max(paced(REST), SHORTEST_REST))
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

  const view = director.view.value;
  const names = sideNames(seatNames(replay.seats), game.module, view);
  const atEnd = director.settled.value === frames.length - 1;
  const ending = replay.broken ? t("replay.broken") : replay.result && verdict(replay.result, names, []);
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
      <button type="button" class="button" aria-label={words(playing ? "pause" : "play")} onClick={() => setPlaying(!playing)}>
        <Icon path={playing ? icons.pause : icons.play} />
      </button>
    </>
  );
  const mistake = director.busy.value
    ? undefined
    : review?.mistakes.find(({ seq, seat }) => seat === replay.seat && seq === frames[at + 1]?.seq);
  const advice = mistake && adviceOf(mistake, game.module, names);
  const headline =
    (mistake && coach("review.before", { name: names[mistake.seat] ?? "" })) ||
    (atEnd && ending) ||
    t("replay.at", { n: at, of: frames.length - 1 });
  return (
    <Stage
      game={game}
      story={director.story.value}
      badge={t("replay")}
      advice={advice}
      dock={
        <>
          {review && mistake && advice && <MistakePanel review={review} mistake={mistake} advice={advice} />}
          {table && <ReplayTools table={table} replay={replay} seq={seq} undecided={at < last || !replay.result} />}
        </>
      }
      board={{
        view,
        seat: replay.seat,
        names,
        shared: false,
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
 * Some answers are on the board only while they are on offer. None is marked as final: nothing is played here, and beside a
 * judged move that "!" would read as praise.
 */
function shownOffers(advice: Advised[]): Offer[] {
  const firsts = advice.flatMap(({ parts }) => parts.slice(0, 1));
  return firsts.filter(({ move }, i) => i === 0 || move !== firsts[0]?.move).map((offer) => ({ ...offer, final: false }));
}
