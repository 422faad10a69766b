import "./rulebook.css";
import type { VNode } from "preact";
import { loadGame } from "./load-game";
import { Pending, useLoaded } from "./loading";
import { t } from "./messages";
import { Page } from "./page";
import { Link } from "./router";
import { t as words } from "./rulebook-messages";
import { Rules } from "./rules";

/** A game’s reference, away from any table. */
export function RulesPage({ id }: { id: string }): VNode {
  const { value: game, error } = useLoaded(() => loadGame(id), [id]);
  if (!game) return <Pending error={error} />;
  const { entry, module } = game;
  return (
    <Page title={t("rules.of", { game: entry.name })}>
      <section class="sheet paper rules-page">
        <header>
          <div>
            <h1>{entry.name}</h1>
            <p class="note">{entry.tagline()}</p>
          </div>
          <Link to={`/new/${id}`} class="button primary">
            {words("play")}
          </Link>
        </header>
        <h2 class="sr-only">{t("rules.all")}</h2>
        <Rules game={module} />
        <p class="note">{entry.credit()}</p>
      </section>
    </Page>
  );
}
