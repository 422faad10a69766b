// The pages under /learn.
import "./lessons.css";
import type { VNode } from "preact";
import { findGame, games } from "../../games";
import type { GameEntry } from "../../kit/game";
import { Pending, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { Page } from "../../shell/page";
import { LessonLinks, loadLessons } from "../../table/lessons/lesson-link";
import { LessonPage } from "./lesson";
import { t } from "./messages";

interface LearnProps {
  game?: string;
  lesson?: string;
  /** It may name the `table` to go back to, and the `step` to open. */
  query: URLSearchParams;
}

export function Learn({ game: id, lesson, query }: LearnProps): VNode {
  const table = query.get("table")?.match(/^[a-z0-9]+/)?.[0];
  const game = id === undefined ? undefined : findGame(id);
  if (id !== undefined && !game?.lessons) return <Pending message={app("error.no-lesson")} />;
  if (!game || !lesson) return <LessonList key={id} only={game} table={table} />;
  return <LessonPage key={`${id} ${lesson}`} entry={game} id={lesson} table={table} step={Number(query.get("step"))} />;
}

/** The lessons of one game, or of all. */
function LessonList({ only, table }: { only?: GameEntry; table?: string }): VNode {
  const taught = only ? [only] : games.filter((game) => game.lessons);
  const { value, error } = useLoaded(() => Promise.all(taught.map(loadLessons)), []);
  if (!value) return <Pending error={error} />;
  const title = only ? t("title.game", { game: only.name }) : t("title");
  return (
    <Page title={title}>
      <div class="welcome">
        <h1>{title}</h1>
        <p>{t("lead")}</p>
      </div>
      <div class={only ? "lesson-list" : "game-cards"}>
        {taught.map((game, i) => (
          <section key={game.id} class="game-card paper" aria-label={game.name}>
            <game.Cover />
            <div class="lesson-list-body">
              <h2>{game.name}</h2>
              <LessonLinks lessons={value[i] ?? []} table={table} />
            </div>
          </section>
        ))}
        {only && (
          <a href={table ? `/t/${table}` : "/learn"} class="button">
            {t(table ? "table" : "other-games")}
          </a>
        )}
      </div>
    </Page>
  );
}
