import "./home.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { games } from "../games";
import { Dialog } from "../kit/dialog";
import type { GameEntry, Preset } from "../kit/game";
import { Icon, icons } from "../kit/icon";
import { useCallingIcon } from "./attention";
import { me, openTable } from "./guest";
import { Lobby, MyTables } from "./home-tables";
import { LessonLink } from "./lesson-link";
import { t } from "./messages";
import { NameForm } from "./name-form";
import { useAction } from "./notice";
import { Page } from "./page";
import { PresetText } from "./preset-text";
import { Link } from "./router";
import { waitsForMe } from "./seats";
import { useMyTables } from "./table-list";

export function Home(): VNode {
  const tables = useMyTables();
  const waiting = tables.value?.filter(waitsForMe).length ?? 0;
  useCallingIcon(waiting > 0);
  const nameButton = (
    <Link to="/me" class="tool my-name">
      <bdi>{me.value.name || t("name.choose")}</bdi>
    </Link>
  );
  return (
    <Page title={waiting > 0 ? `${t("tables.yours")} (${waiting})` : undefined} tools={nameButton}>
      <div class="welcome">
        <h1>{t("home.title")}</h1>
        <p>{t("home.lead")}</p>
      </div>
      <MyTables {...tables} />
      <Lobby>
        <Shelf />
        <div class="game-cards">
          {games.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </div>
      </Lobby>
      <div class="home-more">
        <Link to="/box" class="button preset">
          <PresetText icon={gameIcon("open-chest")} title={t("box")} note={t("box.note")} />
        </Link>
        <Link to="/beside" class="button preset">
          <PresetText icon={gameIcon("cardboard-box")} title={t("beside")} note={t("beside.note")} />
        </Link>
      </div>
    </Page>
  );
}

/** Every game at a glance, on a screen too small for all their cards. */
function Shelf(): VNode {
  return (
    <nav class="home-shelf" aria-label={t("about.games")}>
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
  const [busy, run] = useAction();
  const [inviting, setInviting] = useState<Preset>();
  const open = ({ seats, options }: Preset, name?: string) => openTable({ game: game.id, seats, options }, name);
  // Friends need to know who invites them; nobody else needs a name.
  const choose = (preset: Preset) =>
    preset.seats.includes("open") && !me.value.name ? setInviting(preset) : run(() => open(preset));
  return (
    <section id={game.id} class="game-card paper" aria-label={game.name}>
      <game.Cover />
      <Link to={`/rules/${game.id}`} class="button game-rules" label={t("rules.of", { game: game.name })}>
        <Icon path={icons.help} /> {t("rules")}
      </Link>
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
            <PresetText icon={preset.icon} {...preset.text()} />
          </button>
        ))}
        <Link to={`/new/${game.id}`} class="button preset">
          <PresetText icon={icons.settings} title={t("home.custom")} note={t("home.custom.note")} />
        </Link>
      </div>
      {inviting && (
        <Dialog title={inviting.text().title} onClose={() => setInviting(undefined)}>
          <NameForm action={t("new.create")} onSubmit={(name) => open(inviting, name)} />
        </Dialog>
      )}
    </section>
  );
}
