import "./beside.css";
import type { VNode } from "preact";
import { games } from "../../games";
import type { Caption } from "../../kit/game";
import { Icon } from "../../kit/ui/icon";
import { t as app } from "../../shell/messages";
import { Page } from "../../shell/page";
import { t as cardboard } from "../../table/club/messages";
import { t } from "./messages";

/** What Tablée offers to those who have the real game in front of them. */
export function Beside(): VNode {
  return (
    <Page title={app("beside")}>
      <div class="welcome">
        <h1>{app("beside")}</h1>
        <p>{t("lead")}</p>
        <p>
          <a href="/cardboard" class="button">
            {cardboard("enter")}
          </a>
        </p>
      </div>
      <div class="tool-lists">
        {games.map((game) => (
          <section key={game.id} class="game-card game-tools paper" aria-label={game.name}>
            <game.Cover />
            <div>
              <h2>{game.name}</h2>
              {game.tools?.map(({ id, icon, text }) => (
                <ToolLink key={id} to={`/beside/${game.id}/${id}`} icon={icon} {...text()} />
              ))}
              {game.ownContent && (
                <ToolLink
                  to={`/box/${game.id}`}
                  icon={gameIcon("open-chest")}
                  title={app("box")}
                  note={game.ownContent.boxText().note}
                />
              )}
              <ToolLink
                to={`/rules/${game.id}`}
                icon={gameIcon("open-book")}
                title={app("rules.all")}
                note={t("rules.all.note")}
              />
            </div>
          </section>
        ))}
      </div>
    </Page>
  );
}

function ToolLink({ to, icon, title, note }: { to: string; icon: string } & Caption): VNode {
  return (
    <a href={to} class="button preset">
      <Icon path={icon} />
      <span>
        {title} <small>{note}</small>
      </span>
    </a>
  );
}
