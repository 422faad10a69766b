import "./deal.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { checkDeal } from "../../api/deals";
import { fetchGames } from "../../api/games";
import { Refusal } from "../../api/refusal";
import { findGame } from "../../games";
import { formatPoints } from "../../kit/board/cards";
import type { GameEntry } from "../../kit/game";
import { listOf } from "../../kit/i18n/i18n";
import { Pending, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { useNavigate } from "../../shell/navigation";
import { failureText, useAction } from "../../shell/notice";
import { useOpenTable } from "../../shell/open-table";
import { Page } from "../../shell/page";
import { type Challenge, keepScoreToBeat, readChallenge } from "../../table/deals/challenge";
import { botName } from "../../table/names";
import { optionsText } from "../../table/options";
import { addressOf, dailyPageOf, isPlayable } from "./link";
import { t } from "./messages";

/** Gives the challenge, or else what is wrong with it. With no query there is neither. */
async function check(game: GameEntry, query: URLSearchParams): Promise<{ challenge?: Challenge; fault?: () => string }> {
  const info = (await fetchGames()).find(({ id }) => id === game.id);
  if (!info || !query.toString()) return {};
  const challenge = readChallenge(
    query,
    info.options.map(({ id }) => id),
  );
  try {
    const { deal } = await checkDeal(game.id, challenge.code);
    return isPlayable(info, challenge) ? { challenge: { ...challenge, code: deal } } : { fault: () => t("damaged") };
  } catch (error) {
    if (error instanceof Refusal && error.problem.status === 422) return { fault: () => failureText(error) };
    throw error;
  }
}

/** The page that a deal's link opens. It also takes a link or a code that is pasted. */
export function DealPage({ game: id, query }: { game: string; query: URLSearchParams }): VNode {
  const game = findGame(id);
  const { value, error } = useLoaded(async () => game && check(game, query), [query.toString()]);
  if (!game) return <Pending message={app("error.no-page")} />;
  if (!value) return <Pending error={error} />;
  const { challenge, fault } = value;
  const daily = challenge && dailyPageOf(challenge.code);
  const title = challenge?.toBeat ? t("beat", { score: formatPoints(challenge.toBeat.score) }) : t("title", { game: game.name });
  return (
    <Page title={title}>
      <section class="sheet paper deal">
        <game.Cover />
        <h1>{title}</h1>
        {fault && (
          <p class="warning" role="alert">
            {fault()}
          </p>
        )}
        {daily ? (
          <>
            <p>{t("daily")}</p>
            <a href={daily} class="button primary">
              {app("daily")}
            </a>
          </>
        ) : challenge ? (
          <Offer game={game} challenge={challenge} />
        ) : (
          <CodeForm game={game.id} />
        )}
      </section>
    </Page>
  );
}

function Offer({ game, challenge }: { game: GameEntry; challenge: Challenge }): VNode {
  const { code, toBeat, against, usesBox } = challenge;
  const { seats, options = {} } = challenge.seats ? { ...challenge, seats: challenge.seats } : game.quickStart;
  const openTable = useOpenTable();
  const [busy, run] = useAction();
  const play = () => {
    if (toBeat) keepScoreToBeat(code, toBeat);
    return openTable({ game: game.id, deal: code, seats, options, box: usesBox });
  };
  const bots = seats.filter((seat) => seat !== "me").map((seat) => botName(seat.slice("bot:".length)));
  const drawn = against && game.automas?.values.includes(against) ? { [game.automas.option]: against } : {};
  return (
    <>
      {toBeat && (
        <p>{t("to-beat", { ...toBeat, score: formatPoints(toBeat.score), by: toBeat.by || t("someone"), game: game.name })}</p>
      )}
      <p class="note">
        {[bots.length > 0 && t("against", { names: listOf(bots) }), optionsText(game, { ...options, ...drawn })]
          .filter(Boolean)
          .join(" · ")}
      </p>
      {usesBox && <p class="warning">{t("box")}</p>}
      {!challenge.seats && <p class="warning">{t("bare")}</p>}
      <button type="button" class="button primary" disabled={busy} onClick={() => run(play)}>
        {t("play")}
      </button>
      <p class="note">{t("known")}</p>
    </>
  );
}

function CodeForm({ game }: { game: string }): VNode {
  const [text, setText] = useState("");
  const navigate = useNavigate();
  return (
    <form
      class="field"
      onSubmit={(event) => {
        event.preventDefault();
        navigate(addressOf(game, text));
      }}
    >
      <label class="field">
        {t("field")}
        <input
          type="text"
          value={text}
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary" disabled={!text.trim()}>
        {t("open")}
      </button>
    </form>
  );
}
