import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { fetchLessonScript, previewLessonMove } from "../../api/games";
import { fetchTable } from "../../api/tables";
import type { Table } from "../../api/types";
import type { Advised } from "../../kit/board/advice";
import type { GameEntry } from "../../kit/game";
import { Icon, icons } from "../../kit/ui/icon";
import { loadMe, me } from "../../shell/guest";
import { type LoadedGame, loadGame } from "../../shell/load-game";
import { Pending, useLoaded, usePolled } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { pageAddress, replaceAddress } from "../../shell/navigation";
import { showFailure } from "../../shell/notice";
import { holdVersion } from "../../shell/offline/game-lock";
import { useTitle } from "../../shell/page";
import { advised } from "../../table/coach/advise";
import { ControlButton } from "../../table/control-button";
import { appliesTo, type ListedLesson, loadLessons } from "../../table/lessons/lesson-link";
import { isDone, lessonPath, markDone } from "../../table/lessons/lesson-progress";
import { seatNames, sideNames } from "../../table/names";
import { TableLayout } from "../../table/table-layout";
import { Guide } from "./guide";
import { t } from "./messages";
import { useRivalInView, useSpotlight } from "./spotlight";
import { Summary } from "./summary";
import { LEARNER, type Script, Walkthrough } from "./walkthrough";

interface LessonPageProps {
  entry: GameEntry;
  id: string;
  /** The table to go back to. */
  table?: string;
  /** The step to open, from 1. */
  step: number;
}

export function LessonPage({ entry, id, table, step }: LessonPageProps): VNode {
  useEffect(holdVersion, []);
  const { value, error } = useLoaded(async () => {
    const [script, lessons, game] = await Promise.all([
      fetchLessonScript(entry.id, id),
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
  const walkthrough = useMemo(() => new Walkthrough(script, game.module, opening - 1), [script]);
  const { animator, at, step } = walkthrough;
  const [summaryClosed, setSummaryClosed] = useState(false);
  const awaited = useAwaitedTable(table);
  const title = lesson.t("$title");
  useTitle(`${title} · ${game.entry.name}`);
  useEffect(() => () => animator.skip(), [animator]);
  useEffect(() => {
    setSummaryClosed(false);
    if (!step) markDone(script.game, script.id);
    const address = pageAddress(); // so that a reload gives the same step
    address.searchParams.set("step", String(at + 1));
    replaceAddress(address);
  }, [at]);

  const view = animator.view.value;
  const busy = animator.busy.value;
  const people = [me.value.name || t("learner"), t("rival")].slice(0, script.players);
  const names = sideNames(seatNames(people.map((name) => ({ name }))), game.module, view);
  const asked = busy ? undefined : step;
  const subject = asked && lesson.subjects[asked.id];
  const advice: Advised[] = [];
  if (asked?.play) advice.push(advised(game.module, "lesson", asked.play.parts, view, names));
  if (subject?.marks) advice.push({ rank: "lesson", text: "", parts: [], marks: subject.marks });
  useRivalInView(busy && (animator.log.value.at(-1)?.seat ?? LEARNER) !== LEARNER);
  useSpotlight(asked && `${asked.id} ${walkthrough.attempt.value}`, subject?.parts);

  const shownEvents = busy ? (animator.log.value.at(-1)?.events ?? []) : [];
  const preview = (move: string) =>
    previewLessonMove(script.game, script.id, step?.id ?? "", move).catch((error: unknown) => void showFailure(error));
  const following = lessons.find(
    (other) => other !== lesson && !isDone(other.game, other.id) && (!awaited || appliesTo(other, awaited)),
  );
  return (
    <TableLayout
      game={game}
      log={animator.log.value}
      attempt={walkthrough.attempt.value}
      badge={t("lesson")}
      advice={advice}
      tools={
        <a
          href={table ? `/t/${table}` : lessonPath(script.game)}
          class="tool lesson-exit"
          aria-label={t(table ? "table" : "leave")}
        >
          <Icon path={table ? icons.previous : icons.close} /> {t(table ? "table.short" : "leave")}
        </a>
      }
      sidebar={
        <>
          {awaited && <TableReminder table={awaited} />}
          <Guide walkthrough={walkthrough} words={lesson} />
        </>
      }
      board={{
        view,
        seat: LEARNER,
        you: "named",
        names,
        moves: asked?.moves ?? NO_OFFERS,
        plans: asked?.plans ?? NO_OFFERS,
        play: (offer) => walkthrough.try(offer),
        preview,
        controls: <Controls walkthrough={walkthrough} onSummary={() => setSummaryClosed(false)} />,
        headline: step?.play || busy ? undefined : title,
        narration: shownEvents.map((event) => game.module.narrate(event, names)?.text).findLast(Boolean),
      }}
    >
      {!step && !summaryClosed && (
        <Summary
          {...{ walkthrough, lesson, following, names, table }}
          game={game.module}
          onClose={() => setSummaryClosed(true)}
        />
      )}
    </TableLayout>
  );
}

function Controls({ walkthrough, onSummary }: { walkthrough: Walkthrough; onSummary: () => void }): VNode {
  const { animator, at, step } = walkthrough;
  if (animator.busy.value) return <ControlButton icon={icons.skip} label={app("skip")} onClick={() => animator.skip()} />;
  return (
    <>
      {!step && (
        <button type="button" class="button primary" onClick={onSummary}>
          {t("summary")}
        </button>
      )}
      <ControlButton icon={icons.undo} label={t("previous")} onClick={at > 0 ? () => walkthrough.open(at - 1) : undefined} />
    </>
  );
}

/** Polls the table that the learner came from. */
function useAwaitedTable(id?: string): Table | undefined {
  const load = useMemo(() => (id ? () => fetchTable(id) : undefined), [id]);
  return usePolled(load).value;
}

/** Offers the way back to the learner’s own table, once its game has begun. */
function TableReminder({ table }: { table: Table }): VNode | null {
  if (table.status !== "playing" || table.my_seats.length === 0) return null;
  const yours = table.moves.length > 0;
  return (
    <div class="banner" role="status" data-urgent={yours ? "" : undefined}>
      <p>{t(yours ? "your-turn" : "begun")}</p>
      <a href={`/t/${table.id}`} class="button">
        {t("go-there")}
      </a>
    </div>
  );
}
