// The links that lead to the lessons, from the home page and from a table.
import "./lesson-link.css";
import type { VNode } from "preact";
import { fetchLessons } from "../../api/games";
import type { Schemas, Table } from "../../api/types";
import type { GameEntry } from "../../kit/game";
import { FIRST_GAME, type LessonWords } from "../../kit/lessons";
import { Icon, icons } from "../../kit/ui/icon";
import { LargeButtonText } from "../../kit/ui/preset-text";
import { useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { t } from "../screen-messages";
import { isDone, lessonPath } from "./lesson-progress";

export type ListedLesson = Schemas["LessonSummary"] & LessonWords;

/** A game's lessons in order, each with its words. */
export async function loadLessons(game: GameEntry): Promise<ListedLesson[]> {
  const [listed, words] = await Promise.all([fetchLessons(game.id), game.lessons?.()]);
  return listed.flatMap((lesson) => {
    const own = words?.[lesson.id];
    return own ? { ...lesson, ...own } : [];
  });
}

function Tick(): VNode {
  return (
    <b class="lesson-tick">
      <Icon path={icons.check} />
      <span class="sr-only">{t("learn.done")}</span>
    </b>
  );
}

/** Leads to all of a game's lessons. */
export function LessonLink({ game, table }: { game: GameEntry; table?: string }): VNode | null {
  if (!game.lessons) return null;
  const done = isDone(game.id, FIRST_GAME);
  return (
    <a href={lessonPath(game.id, undefined, table)} class="button preset lesson-link">
      <LargeButtonText icon={icons.setCatalog} title={app("learn")} note={t(done ? "learn.more" : "learn.note")} />
      {done && <Tick />}
    </a>
  );
}

export function LessonLinks({ lessons, table }: { lessons: ListedLesson[]; table?: string }): VNode {
  return (
    <ul class="lesson-links">
      {lessons.map(({ game, id, icon, t: words }) => (
        <li key={id}>
          <a href={lessonPath(game, id, table)} class="button preset lesson-link">
            <LargeButtonText icon={icon} title={words("$title")} note={words("$note")} />
            {isDone(game, id) && <Tick />}
          </a>
        </li>
      ))}
    </ul>
  );
}

/** A lesson applies to a table if both are solo or neither is, and the table has each expansion that the lesson uses. */
export const appliesTo = ({ players, options }: ListedLesson, table: Pick<Table, "players" | "options">): boolean =>
  (players === 1) === (table.players === 1) &&
  Object.entries(options).every(([option, value]) => value !== "on" || table.options[option] === "on");

/** The first thing that an invitation offers, since taking the last seat starts the game. */
export function FirstGameLink({ game, table }: { game: GameEntry; table: Table }): VNode | null {
  if (!game.lessons) return null;
  return (
    <a href={lessonPath(game.id, FIRST_GAME, table.id)} class="button preset lesson-link">
      <LargeButtonText icon={icons.setCatalog} title={t("learn.invited", { game: game.name })} note={t("learn.invited.note")} />
      {isDone(game.id, FIRST_GAME) && <Tick />}
    </a>
  );
}

/** The lessons that apply to a waiting table, except one that is offered already. They are optional, so a failure shows nothing. */
export function TableLessons({ game, table, but }: { game: GameEntry; table: Table; but?: string }): VNode | null {
  const lessons = useLoaded(() => loadLessons(game), [game]).value?.filter(
    (lesson) => lesson.id !== but && appliesTo(lesson, table),
  );
  if (!lessons?.length) return null;
  return (
    <section class="table-lessons">
      <h2>{t("learn.table")}</h2>
      <LessonLinks lessons={lessons} table={table.id} />
    </section>
  );
}
