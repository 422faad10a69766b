import "./history.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { standingIn } from "../../api/network";
import type { PlayedGame } from "../../api/types";
import { findGame } from "../../games";
import { saveFile } from "../../kit/ui/save-file";
import { Pending, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { pageAddress, replaceAddress } from "../../shell/navigation";
import { useAction } from "../../shell/notice";
import { Page } from "../../shell/page";
import { SavedGames } from "../../table/club/saved-games";
import { TableList } from "../../table/list/table-list";
import { Charts } from "./charts";
import { type Filter, filterOf, matching } from "./filter";
import { Filters } from "./filters";
import { t } from "./messages";
import { isCounted, loadPlayed } from "./played";
import { HeadToHeadTables, ResultsTable } from "./tables";

const LISTED_AT_ONCE = 30;

async function exportCsv(games: PlayedGame[]): Promise<void> {
  const { historyCsv } = await import("./csv");
  // The byte order mark makes spreadsheets read the file as UTF-8.
  saveFile("tablee-history.csv", new Blob(["\ufeff", await historyCsv(games)], { type: "text/csv" }));
}

/** The player's finished games. All but those on cardboard follow the filters, which the address keeps. */
export function History({ query }: { query: URLSearchParams }): VNode {
  const { value: all, error } = useLoaded(loadPlayed, []);
  const [filter, setFilter] = useState(() => filterOf(query));
  const [listed, setListed] = useState(LISTED_AT_ONCE);
  const [busy, run] = useAction();
  if (!all) return <Pending error={error} />;
  const changeFilter = (changed: Filter) => {
    setFilter(changed);
    replaceAddress(Object.assign(pageAddress(), { search: new URLSearchParams(changed).toString() }));
  };
  const played = matching(all, filter);
  const counted = played.filter(isCounted);
  // Scores of two games share no scale, so the charts are of the one played last. A score that a bot finished is not the player's.
  const finished = counted.filter(({ outcome }) => !outcome.left);
  const charted = findGame(finished[0]?.game ?? "");
  return (
    <Page title={app("history")}>
      <div class="history">
        <div>
          <section class="sheet paper">
            <h1>{app("history")}</h1>
            {standingIn.value && <p class="warning">{t("history.partial")}</p>}
            {all.length > 0 && <Filters all={all} filter={filter} onChange={changeFilter} />}
            {counted.length > 0 && <ResultsTable counted={counted} />}
            <p class="note" role="status">
              {t(played.length > 0 ? "results.note" : all.length > 0 ? "filter.none" : "history.none")}
            </p>
            <div class="buttons">
              {played.length > 0 && (
                <button type="button" class="button" disabled={busy} onClick={() => run(() => exportCsv(played))}>
                  {t("csv.export", { n: played.length })}
                </button>
              )}
              {played.length < all.length && (
                <button type="button" class="button" onClick={() => changeFilter({})}>
                  {t("filter.clear")}
                </button>
              )}
            </div>
          </section>
          <HeadToHeadTables played={played} />
        </div>
        {charted && <Charts key={charted.id} game={charted} games={finished.filter(({ game }) => game === charted.id)} />}
      </div>
      <TableList title={t("history.games")} tables={played.slice(0, listed)}>
        {played.length > listed && (
          <button type="button" class="button" onClick={() => setListed(listed + LISTED_AT_ONCE)}>
            {t("history.more")}
          </button>
        )}
      </TableList>
      <SavedGames />
    </Page>
  );
}
