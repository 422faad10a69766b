import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Replay, Schemas } from "../api/types";
import { Icon, icons } from "../kit/icon";
import { answer, api, atTable, Refusal } from "./api";
import { t as coach } from "./coach-messages";
import { Director } from "./director";
import { verdict } from "./ending";
import { type LoadedGame, loadGame } from "./load-game";
import { Pending, useLoaded } from "./loading";
import { t } from "./messages";
import { adviceOf, type Mistake, MistakePanel } from "./mistake";
import { seatNames } from "./names";
import { explain } from "./notice";
import { Page, useTitle } from "./page";
import { fetchReview } from "./review";
import { Stage } from "./stage";

interface LoadedReplay {
  replay: Replay;
  game: LoadedGame;
  review?: { id: string; mistakes: Mistake[] };
}

/** A file goes to the server as it is, whatever its encoding: the server is the one reader of records. */
async function loadReplay(record: Schemas["Record"] | File): Promise<LoadedReplay> {
  const bodySerializer = () => (record instanceof File ? record : JSON.stringify(record));
  const replay = await answer(api.POST("/api/v1/replays", { body: record as Schemas["Record"], bodySerializer }));
  return { replay, game: await loadGame(replay.game) };
}

/** The query may name a `step` and a `seat`, and ask for the `coach`’s better moves. */
export function ReplayTable({ id, query }: { id: string; query: URLSearchParams }): VNode {
  const { value, error } = useLoaded(async () => {
    const seat = query.has("seat") ? Number(query.get("seat")) : undefined;
    const replay = await answer(api.GET("/api/v1/tables/{id}/replay", { params: { ...atTable(id), query: { seat } } }));
    const { mistakes = [] } = query.has("coach") ? await fetchReview(id) : {};
    return { replay, game: await loadGame(replay.game), review: { id, mistakes } };
  }, []);
  return value ? <Viewer {...value} step={Number(query.get("step"))} /> : <Pending error={error} />;
}

export function ReplayFile(): VNode {
  const [loaded, setLoaded] = useState<LoadedReplay>();
  const [error, setError] = useState<unknown>();
  if (loaded) return <Viewer {...loaded} />;
  return (
    <Page title={t("replay.open")}>
      <section class="sheet paper">
        <h1>{t("replay.open")}</h1>
        <label class="field">
          {t("replay.choose")}
          <input
            type="file"
            accept=".json,application/json"
            onChange={({ currentTarget: { files } }) => files?.[0] && loadReplay(files[0]).then(setLoaded, setError)}
          />
        </label>
        {error !== undefined && (
          <div class="warning" role="alert">
            <b>{error instanceof Refusal ? t("replay.refused") : explain(error)}</b>
            {error instanceof Refusal && <p lang="en">{error.message}</p>}
          </div>
        )}
      </section>
    </Page>
  );
}

function Viewer({ replay, game, review, step }: LoadedReplay & { step?: number }): VNode {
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
  const view = director.view.value;
  const names = [...seatNames(replay.seats), ...game.module.otherSides(view)];
  const atEnd = director.settled.value === frames.length - 1;
  const ending = replay.broken
    ? t("replay.broken", { detail: replay.broken })
    : replay.result && verdict(replay.result, names, []);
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
      dock={review && mistake && advice && <MistakePanel id={review.id} mistake={mistake} advice={advice} />}
      board={{
        view,
        seat: replay.seat,
        names,
        shared: false,
        // Some answers are on the board only while they are on offer.
        moves:
          advice?.flatMap(({ parts }) => parts.slice(0, 1)).filter(({ move }, i, all) => i === 0 || move !== all[0]?.move) ?? [],
        plans: [],
        play: () => {},
        preview: async () => undefined,
        controls,
        headline,
      }}
    />
  );
}
