import "./daily.css";
import type { VNode } from "preact";
import { isSite } from "../../api/address";
import { fetchDaily } from "../../api/deals";
import { standingIn } from "../../api/network";
import { Refusal } from "../../api/refusal";
import type { Attempt, Daily } from "../../api/types";
import { findGame, games } from "../../games";
import type { GameEntry } from "../../kit/game";
import { language } from "../../kit/i18n/i18n";
import { loadMe, me } from "../../shell/guest";
import { Pending, useLoaded, usePolled } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { Page } from "../../shell/page";
import { type Attempts, dayOf, loadAttempts } from "../../table/deals/attempts";
import { GameTabs } from "../../table/game-tabs";
import { botName } from "../../table/names";
import { StartButton } from "../../table/start-button";
import { Calendar } from "./calendar";
import { dayText, stateOf } from "./days";
import { t } from "./messages";
import { Ranking } from "./ranking";
import { AttemptResult } from "./result";

const hasServer = (): boolean => !isSite && !standingIn.value;
const readClock = async (): Promise<string> => dayOf(new Date());

async function loadDay(game: string, date?: string) {
  const [today, asked, attempts] = await Promise.all([
    fetchDaily(game),
    date === undefined ? undefined : fetchDaily(game, date),
    Promise.all(games.map(async ({ id }) => [id, await loadAttempts(id)] as const)),
    loadMe(),
  ]);
  return { today, daily: asked ?? today, attempts: new Map(attempts) };
}

/** A game's deal of today, or of the day that the query names. */
export function DailyPage({ game: id, query }: { game?: string; query: URLSearchParams }): VNode {
  const game = id ? findGame(id) : games[0];
  // A pasted link may end with the punctuation of the sentence that it came in.
  const date = query.get("date")?.replace(/\p{P}+$/u, "");
  // The host says which day it is. The browser's clock only says when to ask again, for a page that stays open overnight.
  const { value: clockDay = dayOf(new Date()) } = usePolled(readClock);
  const { value, error } = useLoaded(async () => game && loadDay(game.id, date), [date, clockDay]);
  if (!game) return <Pending message={app("error.no-page")} />;
  if (!value || error instanceof Refusal) return <Pending error={error} />;
  const { today, daily } = value;
  if (daily.date > today.date) return <Pending message={t("future")} />;
  const attempts: Attempts = value.attempts.get(game.id) ?? new Map();
  const attempt = attempts.get(daily.date);
  const isToday = daily.date === today.date;
  return (
    <Page title={`${app("daily")} · ${game.name}`}>
      <div class="daily">
        <div class="welcome">
          <h1>{app("daily")}</h1>
          <p>{t("lead", { time: new Date(today.ends).toLocaleTimeString(language.value, { timeStyle: "short" }) })}</p>
        </div>
        <GameTabs
          path="/daily"
          current={game}
          note={(other) => t(`state.${stateOf(value.attempts.get(other.id)?.get(today.date))}`)}
        />
        <section class="daily-deal paper" key={daily.date}>
          <game.Cover />
          <div>
            <header>
              <h2>{dayText(daily.date, { dateStyle: "full" })}</h2>
              <p class="note">{t("against", { name: opponentName(game, daily) })}</p>
            </header>
            {attempt?.over ? (
              <AttemptResult game={game} attempt={attempt} attempts={attempts} />
            ) : (
              <Start daily={daily} attempt={attempt} isToday={isToday} />
            )}
            {!isToday && (
              <a href={`/daily/${game.id}`} class="button">
                {t("today")}
              </a>
            )}
          </div>
        </section>
        <Calendar game={game.id} attempts={attempts} today={today.date} chosen={daily.date} />
        {hasServer() && <Ranking key={daily.deal} daily={daily} attempt={attempt} />}
      </div>
    </Page>
  );
}

function opponentName({ automas, valueText }: GameEntry, { options, seats }: Daily): string {
  return automas ? valueText(automas.option, options[automas.option] ?? "").title : botName(seats[1]?.slice("bot:".length) ?? "");
}

function Start({ daily, attempt, isToday }: { daily: Daily; attempt?: Attempt; isToday: boolean }): VNode {
  if (attempt) {
    return (
      <a href={`/t/${attempt.table}`} class="button primary">
        {t("resume")}
      </a>
    );
  }
  const { game, deal, options, seats } = daily;
  const { name } = me.value;
  const ranked = name ? t("first.ranked", { name }) : t("first.unnamed");
  return (
    <>
      <StartButton request={{ game, deal, options, seats }} class="primary">
        {t("play")}
      </StartButton>
      <p class="note">
        {isToday ? t("first") : t("past")} {isToday && hasServer() && ranked}{" "}
        {isToday && hasServer() && !name && <a href="/me">{t("name.choose")}</a>}
      </p>
    </>
  );
}
