import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Replay, type Schemas, SPECTATOR } from "../api/types";
import { Icon, icons } from "../kit/icon";
import { answer, api, atTable, Refusal } from "./api";
import { Director } from "./director";
import { verdict } from "./ending";
import { type LoadedGame, loadGame } from "./load-game";
import { Pending, useLoaded } from "./loading";
import { t } from "./messages";
import { seatNames } from "./names";
import { explain } from "./notice";
import { Page, useTitle } from "./page";
import { Stage } from "./stage";

interface LoadedReplay {
  replay: Replay;
  game: LoadedGame;
}

/** A file goes to the server as it is, whatever its encoding: the server is the one reader of records. */
async function loadReplay(record: Schemas["Record"] | File): Promise<LoadedReplay> {
  const bodySerializer = () => (record instanceof File ? record : JSON.stringify(record));
  const replay = await answer(api.POST("/api/v1/replays", { body: record as Schemas["Record"], bodySerializer }));
  return { replay, game: await loadGame(replay.game) };
}

export function ReplayTable({ id }: { id: string }): VNode {
  const { value, error } = useLoaded(
    () => answer(api.GET("/api/v1/tables/{id}/record", { params: atTable(id) })).then(loadReplay),
    [],
  );
  return value ? <Viewer {...value} /> : <Pending error={error} />;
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

function Viewer({ replay, game }: LoadedReplay): VNode {
  const { frames } = replay;
  const director = useMemo(() => new Director(game.module, frames[0]?.view, frames.slice(0, 1), 0), [replay]);
  const [at, setAt] = useState(0);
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
  const headline = (atEnd && ending) || t("replay.at", { n: at, of: frames.length - 1 });
  return (
    <Stage
      game={game}
      story={director.story.value}
      badge={t("replay")}
      board={{
        view,
        seat: SPECTATOR,
        names,
        shared: false,
        moves: [],
        plans: [],
        play: () => {},
        preview: async () => undefined,
        controls,
        headline,
      }}
    />
  );
}
