import "./profile.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { standingIn } from "../../api/line";
import type { Schemas } from "../../api/types";
import { findGame } from "../../games";
import { formatPoints } from "../../kit/board/cards";
import { Pending, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { useAction } from "../../shell/notice";
import { Page } from "../../shell/page";
import { TableList } from "../../table/list/table-list";
import { type HostHistory, loadHistories, sumResults, tablesInOrder, withOlder } from "./histories";
import { t } from "./messages";

export function History(): VNode {
  const { value, error } = useLoaded(loadHistories, []);
  const [longer, setLonger] = useState<HostHistory[]>();
  const [busy, run] = useAction();
  const histories = longer ?? value;
  if (!histories) return <Pending error={error} />;
  const results = sumResults(histories.flatMap((history) => history.results));
  const tables = tablesInOrder(histories);
  const more = () => run(async () => setLonger(await Promise.all(histories.map(withOlder))));
  return (
    <Page title={app("history")}>
      <section class="sheet paper">
        <h1>{app("history")}</h1>
        {standingIn.value && <p class="warning">{t("history.partial")}</p>}
        {results.length > 0 && <ResultsTable results={results} />}
        <p class="note">{t(tables.length > 0 ? "results.note" : "history.none")}</p>
      </section>
      <TableList title={t("history.games")} tables={tables}>
        {histories.some(({ hasOlder }) => hasOlder) && (
          <button type="button" class="button" disabled={busy} onClick={more}>
            {t("history.more")}
          </button>
        )}
      </TableList>
    </Page>
  );
}

function ResultsTable({ results }: { results: Schemas["Results"][] }): VNode {
  return (
    <table class="results">
      <thead>
        <tr>
          {(["game", "played", "won", "best"] as const).map((column) => (
            <th key={column} scope="col">
              {t(`results.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      {results.map(({ game: id, rivals, ...count }) => {
        const game = findGame(id);
        return (
          <tbody key={id}>
            <Row title={game?.name} {...count} />
            {rivals.map((rival) => (
              <Row key={rival.value} title={game?.valueText(rival.option, rival.value).title} {...rival} />
            ))}
          </tbody>
        );
      })}
    </table>
  );
}

function Row({
  title,
  played,
  won,
  assisted,
  best,
}: Omit<Schemas["Results"], "game" | "rivals" | "bots"> & { title?: string }): VNode {
  return (
    <tr>
      <th scope="row">{title}</th>
      <td>{played}</td>
      <td>
        {won} {assisted > 0 && <small>{t("results.assisted", { n: assisted })}</small>}
      </td>
      <td>{best === undefined ? "–" : formatPoints(best)}</td>
    </tr>
  );
}
