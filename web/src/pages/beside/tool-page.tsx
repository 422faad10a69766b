import "./tool-page.css";
import "../../kit/pad/controls.css";
import type { VNode } from "preact";
import { Icon, icons } from "../../kit/ui/icon";
import { loadGame } from "../../shell/load-game";
import { Pending, useLoaded } from "../../shell/loading";
import { t } from "../../shell/messages";
import { Page } from "../../shell/page";
import { CompanionPage } from "./companion";
import { PadPage } from "./pad";

/** One of a game's tools for people playing on cardboard. */
export function ToolPage({ game, tool: id }: { game: string; tool: string }): VNode {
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
        <a href="/beside" class="tool" aria-label={t("beside")}>
          <Icon path={icons.previous} />
        </a>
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
