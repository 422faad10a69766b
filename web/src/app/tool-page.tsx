import "./tool-page.css";
import "../kit/tool-parts.css";
import type { VNode } from "preact";
import { Icon, icons } from "../kit/icon";
import { CompanionPage } from "./companion";
import { loadGame } from "./load-game";
import { Pending, useLoaded } from "./loading";
import { t } from "./messages";
import { PadPage } from "./pad";
import { Page } from "./page";
import { Link } from "./router";

/** One of a game's helps for a physical table. */
export function ToolPage({ game, id }: { game: string; id: string }): VNode {
  const { value, error } = useLoaded(async () => {
    const { entry, module } = await loadGame(game);
    const listed = entry.tools?.find((tool) => tool.id === id);
    return { entry, listed, tool: listed && (await module.tools?.[id]?.()) };
  }, [game, id]);
  if (!value) return <Pending error={error} />;
  const { entry, listed, tool } = value;
  if (!listed || !tool) return <Pending message={t("error.no-page")} />;
  const { title } = listed.text();
  return (
    <Page title={`${title} · ${entry.name}`}>
      <div class="tool-title">
        <Link to="/beside" class="tool" label={t("beside")}>
          <Icon path={icons.previous} />
        </Link>
        <h1>
          {entry.name} <small>{title}</small>
        </h1>
      </div>
      {"pad" in tool ? (
        <PadPage game={game} pad={tool.pad} />
      ) : "companion" in tool ? (
        <CompanionPage game={game} companion={tool.companion} />
      ) : (
        <tool.Sheet />
      )}
    </Page>
  );
}
