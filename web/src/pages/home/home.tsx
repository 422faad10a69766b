import "./home.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isSite } from "../../api/address";
import { standingIn } from "../../api/network";
import { fetchLobby } from "../../api/tables";
import { games } from "../../games";
import type { GameEntry } from "../../kit/game";
import { Dialog } from "../../kit/ui/dialog";
import { Icon, icons } from "../../kit/ui/icon";
import { me } from "../../shell/guest";
import { useLoaded, usePolled } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { failureText } from "../../shell/notice";
import { offlineLine } from "../../shell/offline/start";
import { Page } from "../../shell/page";
import { allDrills, isDue } from "../../table/coach/drills";
import { lessonPath } from "../../table/lessons/lesson-progress";
import { needsMe, useMyTables } from "../../table/list/my-tables";
import { StartButton } from "../../table/start-button";
import { useTurnIcon } from "../../table/turn-icon";
import { t } from "./messages";
import { SoloLinks } from "./solo-links";

const hasServer = (): boolean => !isSite && !standingIn.value;

/** Kept, so that coming back to the home page shows no blank frame first. */
let loadedLists: typeof import("./home-tables") | undefined;

/** The lists of tables, whose code is fetched only once there is something to list: a newcomer has nothing. */
function useLists(wanted: boolean): typeof loadedLists {
  const { value = loadedLists } = useLoaded(async () => (wanted ? import("./home-tables") : undefined), [wanted]);
  loadedLists = value;
  return value;
}

export function Home(): VNode {
  const { value: tables, error } = useMyTables();
  const { value: lobby = [] } = usePolled(hasServer() ? fetchLobby : undefined);
  const waiting = tables?.filter(needsMe).length ?? 0;
  useTurnIcon(waiting > 0);
  const isRegular = Boolean(tables?.length);
  const lists = useLists(me.value.known || isRegular || lobby.length > 0);
  const OfflineLine = offlineLine.value;
  const nameButton = (
    <a href="/me" class="tool my-name">
      <bdi>{me.value.name || t("name.choose")}</bdi>
    </a>
  );
  return (
    <Page title={waiting > 0 ? `${app("tables.yours")} (${waiting})` : undefined} tools={nameButton}>
      <div class="home">
        <div class={isRegular ? "sr-only" : "welcome"}>
          <h1>{t("home.title")}</h1>
          <p>{t("home.lead")}</p>
        </div>
        {error !== undefined && (
          <p class="offline" role="status">
            {failureText(error)}
          </p>
        )}
        {standingIn.value && (
          <p class="home-note" role="status">
            {t("no-server")}
          </p>
        )}
        {lists && <lists.MyTables tables={tables ?? []} />}
        {isRegular && <SoloLinks tables={tables ?? []} />}
        <div class="home-games">
          {games.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </div>
        <div class="home-more">
          <SharedDevice />
          {hasServer() && (
            <a href="/clubs" class="button">
              <Icon path={gameIcon("podium-winner")} /> {app("clubs")}
            </a>
          )}
          <a href="/beside" class="button">
            <Icon path={gameIcon("abacus")} /> {app("beside")}
          </a>
          <a href="/box" class="button">
            <Icon path={gameIcon("open-chest")} /> {app("box")}
          </a>
          <StudyLink />
        </div>
        {!isRegular && <SoloLinks tables={[]} />}
        {lists && <lists.Lobby listed={lobby} />}
        {lists && <lists.FinishedTables tables={tables ?? []} />}
        {lists && <lists.HiddenTables tables={tables ?? []} />}
        {isSite && (
          <a href="/about" class="home-note">
            {t("friends")}
          </a>
        )}
        {OfflineLine && <OfflineLine />}
      </div>
    </Page>
  );
}

function GameCard({ game }: { game: GameEntry }): VNode {
  const { seats, options, note } = game.quickStart;
  const named = { game: game.name };
  return (
    <section id={game.id} class="home-game paper" aria-label={game.name}>
      <game.Cover />
      <h2>{game.name}</h2>
      <p class="note">{game.tagline()}</p>
      <div class="home-game-actions">
        <StartButton
          request={{ game: game.id, seats, options }}
          label={t("play.game", { ...named, note: note() })}
          class="primary"
        >
          {t("play")} <small>{note()}</small>
        </StartButton>
        {hasServer() && (
          <StartButton
            request={{ game: game.id, seats: ["me", "open"], options: game.firstChoices }}
            label={t("invite.game", named)}
          >
            {t("invite")}
          </StartButton>
        )}
        <a href={lessonPath(game.id)} class="button" aria-label={t("learn.game", named)}>
          {t("learn")}
        </a>
      </div>
      <div class="home-game-links">
        <a href={`/new/${game.id}`} aria-label={t("options.game", named)}>
          {t("options")}
        </a>
        <a href={`/rules/${game.id}`} aria-label={app("rules.of", named)}>
          {t("rules")}
        </a>
      </div>
    </section>
  );
}

/** Leads to the drill while one is due. */
function StudyLink(): VNode {
  const n = allDrills().filter(isDue).length;
  return (
    <a href={n > 0 ? "/drill" : "/studies"} class="button">
      <Icon path={icons.branch} /> {n > 0 ? app("drill.due", { n }) : app("studies")}
    </a>
  );
}

/** Asks which game, then leads to its form with both seats on this device. */
function SharedDevice(): VNode {
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setChoosing(true)}>
        <Icon path={icons.table} /> {app("shared-device")}
      </button>
      {choosing && (
        <Dialog title={app("shared-device")} onClose={() => setChoosing(false)}>
          <nav class="home-picker" aria-label={app("about.games")}>
            {games.map((game) => (
              <a key={game.id} href={`/new/${game.id}?against=device`}>
                <game.Cover />
                <b>{game.name}</b>
              </a>
            ))}
          </nav>
        </Dialog>
      )}
    </>
  );
}
