import "./campaign.css";
import type { VNode } from "preact";
import { findGame, games } from "../../games";
import { loadGame } from "../../shell/load-game";
import { Pending, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { Page } from "../../shell/page";
import { loadResults, opponentsOf, progressOf } from "../../table/campaign/opponents";
import { GameTabs } from "../../table/game-tabs";
import { t } from "./messages";
import { botCard, OpponentCard } from "./opponent-card";

/** A game's opponents, from the easiest to the hardest, with the player's results against each. */
export function Campaign({ game: id }: { game?: string }): VNode {
  const game = id ? findGame(id) : games[0];
  const { value, error } = useLoaded(() => Promise.all([loadResults(), game?.automas && loadGame(game.id)]), []);
  if (!game) return <Pending message={app("error.no-page")} />;
  if (!value) return <Pending error={error} />;
  const [results, loaded] = value;
  const opponents = opponentsOf(game, results);
  const next = opponents.find(({ count }) => count.won === 0) ?? opponents.find(({ count }) => !count.first_unaided);
  const progress = progressOf(opponents);
  const aided = opponents.filter(({ count }) => !count.first_unaided).length;
  return (
    <Page title={`${app("campaign")} · ${game.name}`}>
      <div class="campaign">
        <div class="welcome">
          <h1>{app("campaign")}</h1>
          <p>{progress.n < progress.of ? t("lead", progress) : t("lead.all", { n: aided })}</p>
        </div>
        <GameTabs path="/campaign" current={game} note={(other) => t("progress", progressOf(opponentsOf(other, results)))} />
        <ol>
          {opponents.map((opponent) => (
            <OpponentCard
              key={opponent.id}
              game={game}
              opponent={opponent}
              card={loaded?.module.automa?.(opponent.id) ?? botCard(opponent.id)}
              isNext={opponent === next}
            />
          ))}
        </ol>
        <p class="home-note">{t("counted")}</p>
        <div class="buttons">
          <a href={`/daily/${game.id}`} class="button">
            {app("daily")}
          </a>
          <a href={`/history?game=${game.id}`} class="button">
            {app("history")}
          </a>
          <a href={`/deal/${game.id}`} class="button">
            {t("deal")}
          </a>
        </div>
      </div>
    </Page>
  );
}
