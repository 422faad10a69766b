import type { VNode } from "preact";
import { isSite } from "../../api/address";
import { games } from "../../games";
import { t as app } from "../../shell/messages";
import { Page } from "../../shell/page";
import { t } from "./messages";

export function About(): VNode {
  const credits = {
    site: <a href="https://game-icons.net">game-icons.net</a>,
    licence: <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>,
  };
  return (
    <Page title={app("about")}>
      <section class="sheet paper">
        <h1>{app("about")}</h1>
        <p>{t("about.lead")}</p>
        {isSite && (
          <>
            <h2>{t("about.server")}</h2>
            <p>{t.rich("about.server.text", { command: <code>tablee serve</code> })}</p>
          </>
        )}
        <h2>{app("about.games")}</h2>
        {games.map((game) => (
          <p key={game.id}>{game.credit()}</p>
        ))}
        <h2>{t("about.art")}</h2>
        <p>{t.rich("about.icons", credits)}</p>
        <p>{t("about.fonts")}</p>
      </section>
    </Page>
  );
}
