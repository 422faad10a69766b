import "../../table/rules/rulebook.css";
import type { VNode } from "preact";
import { loadGame } from "../../shell/load-game";
import { Pending, useLoaded } from "../../shell/loading";
import { t } from "../../shell/messages";
import { Page } from "../../shell/page";
import { t as rulebook } from "../../table/rules/messages";
import { Rules, RuleTools } from "../../table/rules/rules";

/** A game’s reference, away from any table. */
export function RulesPage({ game: id }: { game: string }): VNode {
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
          <a href={`/new/${id}`} class="button primary">
            {rulebook("play")}
          </a>
        </header>
        <RuleTools game={entry} />
        <h2 class="sr-only">{t("rules.all")}</h2>
        <Rules game={module} />
        <p class="note">{entry.credit()}</p>
      </section>
    </Page>
  );
}
