import "./game-tabs.css";
import type { ComponentChildren, VNode } from "preact";
import { games } from "../games";
import type { GameEntry } from "../kit/game";
import { t } from "../shell/messages";

interface GameTabsProps {
  /** The page's address, without the game. */
  path: string;
  current: GameEntry;
  note(game: GameEntry): ComponentChildren;
}

/** Links to the same page for each game. */
export function GameTabs({ path, current, note }: GameTabsProps): VNode {
  return (
    <nav class="game-tabs" aria-label={t("about.games")}>
      {games.map((game) => (
        <a key={game.id} href={`${path}/${game.id}`} class="button" aria-current={game === current ? "page" : undefined}>
          {game.name} <small>{note(game)}</small>
        </a>
      ))}
    </nav>
  );
}
