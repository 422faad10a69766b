// The ways in to the lessons.
import "./lesson-link.css";
import type { VNode } from "preact";
import type { Schemas, Table } from "../api/types";
import type { GameEntry } from "../kit/game";
import { Icon, icons } from "../kit/icon";
import { FIRST_GAME, type LessonWords } from "../kit/lessons";
import { answer, api } from "./api";
import { isDone, lessonPath } from "./lesson-progress";
import { useLoaded } from "./loading";
import { t } from "./messages";
import { PresetText } from "./preset-text";
import { Link } from "./router";

export type ListedLesson = Schemas["LessonSummary"] & LessonWords;

/** A game's lessons in order, each with its words. */
export async function loadLessons(game: GameEntry): Promise<ListedLesson[]> {
  const [listed, words] = await Promise.all([
    answer(api.GET("/api/v1/games/{game}/lessons", { params: { path: { game: game.id } } })),
    game.lessons?.(),
  ]);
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
    <Link to={lessonPath(game.id, undefined, table)} class="button preset lesson-link">
      <PresetText icon={icons.learn} title={t("learn")} note={t(done ? "learn.more" : "learn.note")} />
      {done && <Tick />}
    </Link>
  );
}

export function LessonLinks({ lessons, table }: { lessons: ListedLesson[]; table?: string }): VNode {
  return (
    <ul class="lesson-links">
      {lessons.map(({ game, id, icon, t: words }) => (
        <li key={id}>
          <Link to={lessonPath(game, id, table)} class="button preset lesson-link">
            <PresetText icon={icon} title={words("$title")} note={words("$note")} />
            {isDone(game, id) && <Tick />}
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** A lesson bears on a table unless it is for another number of sides, or has an expansion that the table lacks. */
export const suits = ({ players, options }: ListedLesson, table: Pick<Table, "players" | "options">): boolean =>
  (players === 1) === (table.players === 1) &&
  Object.entries(options).every(([option, value]) => value !== "on" || table.options[option] === "on");

/** The first thing that an invitation offers, since taking the last seat starts the game. */
export function FirstGameLink({ game, table }: { game: GameEntry; table: Table }): VNode | null {
  if (!game.lessons) return null;
  return (
    <Link to={lessonPath(game.id, FIRST_GAME, table.id)} class="button preset lesson-link">
      <PresetText icon={icons.learn} title={t("learn.invited", { game: game.name })} note={t("learn.invited.note")} />
      {isDone(game.id, FIRST_GAME) && <Tick />}
    </Link>
  );
}

/** The lessons that bear on a waiting table, but for one offered already. Its players can do without, so a failure shows nothing. */
export function TableLessons({ game, table, but }: { game: GameEntry; table: Table; but?: string }): VNode | null {
  const lessons = useLoaded(() => loadLessons(game), [game]).value?.filter((lesson) => lesson.id !== but && suits(lesson, table));
  if (!lessons?.length) return null;
  return (
    <section class="table-lessons">
      <h2>{t("learn.table")}</h2>
      <LessonLinks lessons={lessons} table={table.id} />
    </section>
  );
}
