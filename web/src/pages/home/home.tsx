import "./home.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { games } from "../../games";
import type { GameEntry, Preset } from "../../kit/game";
import { Dialog } from "../../kit/ui/dialog";
import { Icon, icons } from "../../kit/ui/icon";
import { LargeButtonText } from "../../kit/ui/preset-text";
import { me, useOpenTable } from "../../shell/guest";
import { t as app } from "../../shell/messages";
import { NameForm } from "../../shell/name-form";
import { useAction } from "../../shell/notice";
import { Page } from "../../shell/page";
import { LessonLink } from "../../table/lessons/lesson-link";
import { useMyTables } from "../../table/list/table-list";
import { waitsForMe } from "../../table/seats";
import { useTurnIcon } from "../../table/turn-icon";
import { Lobby, MyTables } from "./home-tables";
import { t } from "./messages";

export function Home(): VNode {
  const tables = useMyTables();
  const waiting = tables.value?.filter(waitsForMe).length ?? 0;
  useTurnIcon(waiting > 0);
  const nameButton = (
    <a href="/me" class="tool my-name">
      <bdi>{me.value.name || t("name.choose")}</bdi>
    </a>
  );
  return (
    <Page title={waiting > 0 ? `${app("tables.yours")} (${waiting})` : undefined} tools={nameButton}>
      <div class="welcome">
        <h1>{t("home.title")}</h1>
        <p>{t("home.lead")}</p>
      </div>
      <MyTables {...tables} />
      <Lobby>
        <GameLinks />
        <div class="game-cards">
          {games.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </div>
      </Lobby>
      <div class="home-more">
        <a href="/box" class="button preset">
          <LargeButtonText icon={gameIcon("open-chest")} title={app("box")} note={app("box.note")} />
        </a>
        <a href="/beside" class="button preset">
          <LargeButtonText icon={gameIcon("cardboard-box")} title={app("beside")} note={t("beside.note")} />
        </a>
      </div>
    </Page>
  );
}

/** Every game at a glance, on a screen too small for all their cards. */
function GameLinks(): VNode {
  return (
    <nav class="home-games" aria-label={app("about.games")}>
      {games.map((game) => (
        <a key={game.id} href={`#${game.id}`}>
          <div>
            <game.Cover />
          </div>
          <b>{game.name}</b>
        </a>
      ))}
    </nav>
  );
}

function GameCard({ game }: { game: GameEntry }): VNode {
  const openTable = useOpenTable();
  const [busy, run] = useAction();
  const [inviting, setInviting] = useState<Preset>();
  const open = ({ seats, options }: Preset, name?: string) => openTable({ game: game.id, seats, options }, name);
  // Friends need to know who invites them; nobody else needs a name.
  const choose = (preset: Preset) =>
    preset.seats.includes("open") && !me.value.name ? setInviting(preset) : run(() => open(preset));
  return (
    <section id={game.id} class="game-card paper" aria-label={game.name}>
      <game.Cover />
      <a href={`/rules/${game.id}`} class="button game-rules" aria-label={app("rules.of", { game: game.name })}>
        <Icon path={icons.help} /> {t("rules")}
      </a>
      <div class="game-card-body">
        <h2>{game.name}</h2>
        <p class="note">{game.tagline()}</p>
        <LessonLink game={game} />
        {game.presets.map((preset, i) => (
          <button
            key={i}
            type="button"
            class={`button preset ${i === 0 ? "primary" : ""}`}
            disabled={busy}
            onClick={() => choose(preset)}
          >
            <LargeButtonText icon={preset.icon} {...preset.text()} />
          </button>
        ))}
        <a href={`/new/${game.id}`} class="button preset">
          <LargeButtonText icon={icons.settings} title={t("home.custom")} note={t("home.custom.note")} />
        </a>
      </div>
      {inviting && (
        <Dialog title={inviting.text().title} onClose={() => setInviting(undefined)}>
          <NameForm action={app("new.create")} onSubmit={(name) => open(inviting, name)} />
        </Dialog>
      )}
    </section>
  );
}
