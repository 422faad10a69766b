import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { fetchReplay, fetchReview } from "../../api/records";
import { fetchTable } from "../../api/tables";
import { SPECTATOR, type Table } from "../../api/types";
import { Icon, icons } from "../../kit/ui/icon";
import { type LoadedGame, loadGame } from "../../shell/load-game";
import { Pending, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { pageAddress, replaceAddress } from "../../shell/navigation";
import { useTitle } from "../../shell/page";
import { t as coach } from "../../table/coach/messages";
import { adviceOf, type Mistake, MistakePanel, mistakePath, ownFirst, shownOffers } from "../../table/coach/mistake";
import { seatNames, sideNames } from "../../table/names";
import { resultText } from "../../table/result";
import { isShared } from "../../table/secrets/viewer";
import { TableLayout } from "../../table/table-layout";
import { Frames } from "./frames";
import { t } from "./messages";
import { usePlayback } from "./playback";
import { OPEN, pointOfView, ReplayTools } from "./replay-tools";

export interface LoadedReplay {
  /** Absent for a record that is not kept. */
  table?: Table;
  frames: Frames;
  /** The step to open, which is loaded. */
  start: number;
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
    const frames = await Frames.open((range) => fetchReplay(id, { ...wanted, ...range }));
    const step = Number(query.get("step"));
    const start = frames.has(step) ? step : frames.first;
    await frames.loadAround(start);
    const { mistakes = [] } = query.has("coach") ? await fetchReview(id) : {};
    return { frames, start, table, game: await loadGame(table.game), review: { id, mistakes: ownFirst(mistakes, table) } };
  }, []);
  return value ? <ReplayScreen {...value} /> : <Pending error={error} />;
}

/** Browsers limit how often the address may be rewritten, and a slider would exceed that. */
const ADDRESS_DELAY = 300;

export function ReplayScreen({ frames, start, table, game, review }: LoadedReplay): VNode {
  const { replay, first, last } = frames;
  const { animator, seq, goTo, playing, togglePlaying } = usePlayback(frames, game.module, start);
  const timeline = useRef<HTMLInputElement>(null);
  useEffect(() => timeline.current?.focus(), []); // so that the arrow keys step through the game
  useTitle(`${t("replay")} · ${game.entry.name}`);

  // On the board itself the arrows explore, and fields keep their own keys.
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const keepers = event.key === " " ? "dialog, select, button, a" : "dialog, select, input, .spot";
      const taken =
        event.target instanceof Element && (event.target.closest(keepers) || (event.key !== " " && event.target.matches("main")));
      if (taken || event.altKey || event.ctrlKey || event.metaKey) return;
      const to = { ArrowLeft: seq - 1, ArrowRight: seq + 1, Home: first, End: last }[event.key];
      if (to === undefined && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation();
      if (to === undefined) togglePlaying();
      else goTo(to);
    };
    addEventListener("keydown", press, true);
    return () => removeEventListener("keydown", press, true);
  });

  useEffect(() => {
    const address = pageAddress();
    address.searchParams.set("step", String(seq));
    address.searchParams.set("seat", pointOfView(replay));
    const timer =
      table && setTimeout(() => pageAddress().pathname === address.pathname && replaceAddress(address), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [seq]);

  const view = animator.view.value;
  const names = sideNames(seatNames(replay.seats), game.module, view);
  const atEnd = animator.settled.value === last;
  const ending = replay.broken ? t("replay.broken") : replay.result && resultText(replay.result, names, []);
  const controls = (
    <>
      <button type="button" class="button" aria-label={t("replay.previous")} onClick={() => goTo(seq - 1)}>
        <Icon path={icons.previous} />
      </button>
      <input
        type="range"
        class="timeline"
        ref={timeline}
        aria-label={t("replay.step")}
        min={0}
        max={last - first}
        value={seq - first}
        onInput={(event) => goTo(first + event.currentTarget.valueAsNumber)}
      />
      <button type="button" class="button primary" aria-label={t("replay.next")} onClick={() => goTo(seq + 1)}>
        <Icon path={icons.next} />
      </button>
      <button type="button" class="button autoplay" aria-label={t(playing ? "pause" : "play")} onClick={togglePlaying}>
        <Icon path={playing ? icons.pause : icons.play} />
      </button>
    </>
  );
  const mistake = animator.busy.value
    ? undefined
    : review?.mistakes.find((found) => found.seat === replay.seat && found.seq === animator.settled.value + 1);
  const advice = mistake && adviceOf(mistake, game.module, names);
  const following = mistake && review?.mistakes[review.mistakes.indexOf(mistake) + 1];
  const headline =
    (!frames.at(seq) && app("loading")) ||
    (frames.at(seq)?.damaged && t("replay.damaged", { n: seq - first })) ||
    (mistake && coach("review.before", { name: names[mistake.seat] ?? "" })) ||
    (atEnd && ending) ||
    t("replay.at", { n: seq - first, of: last - first });
  return (
    <TableLayout
      game={game}
      log={animator.log.value}
      navigation={{ onJump: goTo }}
      badge={t("replay")}
      replayOf={table}
      advice={advice}
      sidebar={
        <>
          {review && mistake && advice && (
            <MistakePanel mistake={mistake} moves={advice}>
              <a href={`/t/${review.id}/review`} class="advised">
                {coach("review.back")}
              </a>
              {following && (
                <a href={mistakePath(review.id, following)} class="advised">
                  {coach("review.next")}
                </a>
              )}
            </MistakePanel>
          )}
          {table && <ReplayTools table={table} replay={replay} seq={seq} undecided={seq < last || !replay.result} />}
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
