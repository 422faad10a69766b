import { useEffect, useMemo, useState } from "preact/hooks";
import { retry } from "../../api/retry";
import { atAnimationSpeed } from "../../kit/board/motion";
import type { GameModule } from "../../kit/game";
import { showFailure } from "../../shell/notice";
import { Animator } from "../../table/animator";
import type { Frames } from "./frames";

/** How long automatic playback stays on each step, in milliseconds at normal speed. */
const REST = 700;
const SHORTEST_REST = 150;
/** The slider must stop this long before a page is fetched, or dragging it would fetch every page on its way. */
const LOAD_DELAY = 100;

export interface Playback {
  /** Its settled value is the seq of the step on the board. */
  animator: Animator<number>;
  /** The seq asked for, which the board shows once its page is loaded. */
  seq: number;
  goTo(seq: number): void;
  playing: boolean;
  togglePlaying(): void;
}

/** Moves through a replay, from a step that is loaded. */
export function usePlayback(frames: Frames, game: GameModule, start: number): Playback {
  const [seq, setSeq] = useState(start);
  const [playing, setPlaying] = useState(false);
  const animator = useMemo(() => new Animator(game, frames.at(start)?.view, frames.upTo(start), start), [frames]);

  const goTo = (wanted: number) => {
    if (!frames.has(wanted)) return;
    setSeq(wanted);
    const frame = frames.at(wanted);
    if (!frame) return;
    if (wanted === animator.settled.peek() + 1 && !animator.busy.peek()) {
      animator.show({ entry: frame, view: frame.view, settled: wanted });
    } else animator.jumpTo(frame.view, frames.upTo(wanted), wanted);
  };

  const missing = !frames.at(seq);
  useEffect(() => {
    const stop = new AbortController();
    const fail = (error: unknown) => missing && !stop.signal.aborted && showFailure(error);
    const arrive = () => missing && !stop.signal.aborted && goTo(seq);
    const timer = setTimeout(() => retry(() => frames.loadAround(seq), stop.signal, fail).then(arrive, fail), LOAD_DELAY);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [seq]);

  const resting = playing && !animator.busy.value && animator.settled.value === seq;
  useEffect(() => {
    const advance = () => (seq < frames.last ? goTo(seq + 1) : setPlaying(false));
    const timer = resting ? setTimeout(advance, Math.max(atAnimationSpeed(REST), SHORTEST_REST)) : undefined;
    return () => clearTimeout(timer);
  }, [resting, seq]);

  return { animator, seq, goTo, playing, togglePlaying: () => setPlaying(!playing) };
}
