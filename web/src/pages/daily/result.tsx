import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openExpertTable, redeal } from "../../api/deals";
import { hostOf } from "../../api/hosts";
import { fetchTable } from "../../api/tables";
import type { Attempt, Schemas, Table } from "../../api/types";
import type { GameEntry } from "../../kit/game";
import { type Loading, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { linkTo, useNavigate } from "../../shell/navigation";
import { failureText, useAction } from "../../shell/notice";
import { type Attempts, streakUpTo } from "../../table/deals/attempts";
import { ShareText } from "../../table/deals/share-text";
import { dayText, outcomeText } from "./days";
import { t } from "./messages";

const EXPERT_POLL_TIME = 1500;

/** Has the host of an attempt play the expert's game, and follows that until it is over. */
function useExpertTable(game: string, { date, table }: Attempt): Loading<Table> {
  const [seen, setSeen] = useState<Table>();
  const expert = useLoaded(() => (seen ? fetchTable(seen.id) : openExpertTable(game, date, hostOf(table))), [seen]);
  useEffect(() => {
    if (expert.value?.status !== "playing" || expert.value.stopped) return;
    const timer = setTimeout(() => setSeen(expert.value), EXPERT_POLL_TIME);
    return () => clearTimeout(timer);
  }, [expert.value]);
  return expert;
}

/** The expert holds the first seat, as the player did. */
function expertText({ value, error }: Loading<Table>): string {
  if (value?.stopped) return app("tables.stopped");
  if (!value?.result) return error === undefined ? t("expert.playing") : failureText(error);
  const [score = 0, ...others] = value.result.scores;
  return outcomeText({ score, margin: score - Math.max(...others), won: value.result.winners.includes(0) });
}

/** It gives the totals alone: no card, and no scoring part. */
function chatText(game: GameEntry, attempt: Attempt, outcome: Schemas["Outcome"], streak: number, link: string): string {
  const facts = [
    outcomeText(outcome),
    outcome.helped && t("helped"),
    !attempt.counts && t("late"),
    streak > 1 && t("share.streak", { n: streak }),
  ];
  const title = t("share.title", { game: game.name, date: dayText(attempt.date, { dateStyle: "medium" }) });
  return [title, facts.filter(Boolean).join(" · "), link].join("\n");
}

/** An attempt that is over: its result beside the expert's, and a text to share. */
export function AttemptResult({ game, attempt, attempts }: { game: GameEntry; attempt: Attempt; attempts: Attempts }): VNode {
  const { date, table, outcome, counts } = attempt;
  const expert = useExpertTable(game.id, attempt);
  const [busy, run] = useAction();
  const navigate = useNavigate();
  const link = linkTo(`/daily/${game.id}?date=${date}`, hostOf(table) === "server" ? expert.value?.invitation.url : undefined);
  return (
    <>
      <div>
        <ResultRow who={t("you")} table={table} note={outcome?.helped ? t("helped") : undefined}>
          {outcome ? outcomeText(outcome) : t("left")}
        </ResultRow>
        <ResultRow who={t("expert")} table={expert.value?.id} live={expert.value?.status === "playing"}>
          {expertText(expert)}
        </ResultRow>
      </div>
      {!counts && <p class="note">{t("uncounted")}</p>}
      {outcome && <ShareText label={t("share")} text={chatText(game, attempt, outcome, streakUpTo(attempts, date), link)} />}
      <button
        type="button"
        class="button"
        disabled={busy}
        onClick={() => run(async () => navigate(`/t/${(await redeal(table)).id}`))}
      >
        {t("again")}
      </button>
    </>
  );
}

interface ResultRowProps {
  who: string;
  table?: string;
  /** The game is still being played. */
  live?: boolean;
  note?: string;
  children: string;
}

function ResultRow({ who, table, live, note, children }: ResultRowProps): VNode {
  return (
    <div class="daily-result">
      <p role="status">
        <span class="note">{who}</span> <b>{children}</b> {note && <span class="note">{note}</span>}
      </p>
      {table && (
        <a href={`/t/${table}${live ? "" : "/replay?seat=0"}`} class="button" aria-label={t("watch.of", { who })}>
          {t("watch")}
        </a>
      )}
    </div>
  );
}
