import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Table } from "../../api/types";
import type { Advised } from "../../kit/advice";
import type { GameEntry } from "../../kit/game";
import { Icon, icons } from "../../kit/icon";
import { advised } from "../advise";
import { answer, api, atTable } from "../api";
import { ControlButton } from "../control-button";
import { loadMe, me } from "../guest";
import { type ListedLesson, loadLessons, suits } from "../lesson-link";
import { isDone, lessonPath, markDone } from "../lesson-progress";
import { type LoadedGame, loadGame } from "../load-game";
import { Pending, useLoaded, usePolled } from "../loading";
import { t as app } from "../messages";
import { seatNames, sideNames } from "../names";
import { report } from "../notice";
import { useTitle } from "../page";
import { Link } from "../router";
import { Stage } from "../stage";
import { Course, LEARNER, type Script } from "./course";
import { Guide } from "./guide";
import { t } from "./messages";
import { useRivalInView, useSpotlight } from "./spotlight";
import { Summary } from "./summary";

interface LessonPageProps {
  entry: GameEntry;
  id: string;
  /** The table to go back to. */
  table?: string;
  /** The step to open, from 1. */
  step: number;
}

export function LessonPage({ entry, id, table, step }: LessonPageProps): VNode {
  const { value, error } = useLoaded(async () => {
    const [script, lessons, game] = await Promise.all([
      answer(api.GET("/api/v1/games/{game}/lessons/{lesson}/script", { params: { path: { game: entry.id, lesson: id } } })),
      loadLessons(entry),
      loadGame(entry.id),
      loadMe(),
    ]);
    return { script, lessons, game };
  }, []);
  if (!value) return <Pending error={error} />;
  const lesson = value.lessons.find((listed) => listed.id === id);
  return lesson ? <Lesson {...value} lesson={lesson} table={table} step={step} /> : <Pending message={app("error.no-lesson")} />;
}

interface LessonProps extends Pick<LessonPageProps, "table" | "step"> {
  script: Script;
  lesson: ListedLesson;
  lessons: ListedLesson[];
  game: LoadedGame;
}

const NO_OFFERS: never[] = [];

function Lesson({ script, lesson, lessons, game, table, step: opening }: LessonProps): VNode {
  const course = useMemo(() => new Course(script, game.module, opening - 1), [script]);
  const { director, at, step } = course;
  const [summaryClosed, setSummaryClosed] = useState(false);
  const awaited = useAwaitedTable(table);
  const title = lesson.t("$title");
  useTitle(`${title} · ${game.entry.name}`);
  useEffect(() => () => director.skip(), [director]);
  useEffect(() => {
    setSummaryClosed(false);
    if (!step) markDone(script.game, script.id);
    const address = new URL(location.href); // so that a reload gives the same step
    address.searchParams.set("step", String(at + 1));
    history.replaceState(null, "", address);
  }, [at]);

  const view = director.view.value;
  const busy = director.busy.value;
  const people = [me.value.name || t("learner"), t("rival")].slice(0, script.players);
  const names = sideNames(seatNames(people.map((name) => ({ name }))), game.module, view);
  const asked = busy ? undefined : step;
  const subject = asked && lesson.subjects[asked.id];
  const advice: Advised[] = [];
  if (asked?.play) advice.push(advised(game.module, "lesson", asked.play.parts, view, names));
  if (subject?.marks) advice.push({ rank: "lesson", text: "", parts: [], marks: subject.marks });
  useRivalInView(busy && (director.story.value.at(-1)?.seat ?? LEARNER) !== LEARNER);
  useSpotlight(asked && `${asked.id} ${course.attempt.value}`, subject?.parts);

  const told = busy ? (director.story.value.at(-1)?.events ?? []) : [];
  const preview = (move: string) =>
    answer(
      api.POST("/api/v1/games/{game}/lessons/{lesson}/preview", {
        params: { path: { game: script.game, lesson: script.id } },
        body: { step: step?.id ?? "", move },
      }),
    ).catch((error: unknown) => void report(error));
  const following = lessons.find(
    (other) => other !== lesson && !isDone(other.game, other.id) && (!awaited || suits(other, awaited)),
  );
  return (
    <Stage
      game={game}
      story={director.story.value}
      attempt={course.attempt.value}
      badge={t("lesson")}
      advice={advice}
      tools={
        <Link to={table ? `/t/${table}` : lessonPath(script.game)} class="tool lesson-exit" label={t(table ? "table" : "leave")}>
          <Icon path={table ? icons.previous : icons.close} /> {t(table ? "table.short" : "leave")}
        </Link>
      }
      dock={
        <>
          {awaited && <Summons table={awaited} />}
          <Guide course={course} words={lesson} />
        </>
      }
      board={{
        view,
        seat: LEARNER,
        names,
        shared: false,
        moves: asked?.moves ?? NO_OFFERS,
        plans: asked?.plans ?? NO_OFFERS,
        play: (offer) => course.try(offer),
        preview,
        controls: <Controls course={course} onSummary={() => setSummaryClosed(false)} />,
        headline: step?.play || busy ? undefined : title,
        telling: told.map((event) => game.module.narrate(event, names)?.text).findLast(Boolean),
      }}
    >
      {!step && !summaryClosed && (
        <Summary {...{ course, lesson, following, names, table }} game={game.module} onClose={() => setSummaryClosed(true)} />
      )}
    </Stage>
  );
}

function Controls({ course, onSummary }: { course: Course; onSummary: () => void }): VNode {
  const { director, at, step } = course;
  if (director.busy.value) return <ControlButton icon={icons.skip} label={app("skip")} onClick={() => director.skip()} />;
  return (
    <>
      {!step && (
        <button type="button" class="button primary" onClick={onSummary}>
          {t("summary")}
        </button>
      )}
      <ControlButton icon={icons.undo} label={t("previous")} onClick={at > 0 ? () => course.open(at - 1) : undefined} />
    </>
  );
}

/** Keeps an eye on the table that the learner came from. */
function useAwaitedTable(id?: string): Table | undefined {
  const load = useMemo(() => (id ? () => answer(api.GET("/api/v1/tables/{id}", { params: atTable(id) })) : undefined), [id]);
  return usePolled(load).value;
}

/** Calls the learner back once their own game is waiting for them. */
function Summons({ table }: { table: Table }): VNode | null {
  if (table.status !== "playing" || table.my_seats.length === 0) return null;
  const yours = table.moves.length > 0;
  return (
    <div class="banner" role="status" data-urgent={yours ? "" : undefined}>
      <p>{t(yours ? "your-turn" : "begun")}</p>
      <Link to={`/t/${table.id}`} class="button">
        {t("go-there")}
      </Link>
    </div>
  );
}
