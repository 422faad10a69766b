import type { VNode } from "preact";
import type { PlayedGame } from "../../api/types";
import { games } from "../../games";
import { formatPoints } from "../../kit/board/cards";
import { groups, headToHead, standings } from "./encounters";
import { t } from "./messages";
import type { CountedGame } from "./played";

function Heading({ titles }: { titles: string[] }): VNode {
  return (
    <thead>
      <tr>
        {titles.map((title) => (
          <th key={title} scope="col">
            {title}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function ResultsTable({ counted }: { counted: CountedGame[] }): VNode {
  return (
    <table class="results">
      <Heading titles={[t("results.game"), t("results.played"), t("results.won"), t("results.best")]} />
      <tbody>
        {games.map(({ id, name }) => {
          const played = counted.filter(({ game }) => game === id);
          return played.length > 0 && <ResultsRow key={id} title={name} played={played} />;
        })}
      </tbody>
    </table>
  );
}

function ResultsRow({ title, played }: { title: string; played: CountedGame[] }): VNode {
  const won = played.filter(({ outcome }) => outcome.won);
  const assisted = won.filter(({ outcome }) => outcome.helped).length;
  const known = won.filter(({ outcome, known_deal }) => known_deal && !outcome.helped).length;
  const unaided = played.filter(({ outcome, known_deal }) => !outcome.helped && !outcome.left && !known_deal);
  return (
    <tr>
      <th scope="row">{title}</th>
      <td>{played.length}</td>
      <td>
        {won.length} {assisted > 0 && <small>{t("results.assisted", { n: assisted })}</small>}{" "}
        {known > 0 && <small>{t("results.known", { n: known })}</small>}
      </td>
      <td>{unaided.length > 0 ? formatPoints(Math.max(...unaided.map(({ outcome }) => outcome.score))) : "–"}</td>
    </tr>
  );
}

export function HeadToHeadTables({ played }: { played: PlayedGame[] }): VNode | null {
  const records = headToHead(played);
  if (records.length === 0) return null;
  return (
    <section class="sheet paper">
      <h2>{t("versus.title")}</h2>
      {groups.map((group) => {
        const rows = records.filter((record) => record.group === group);
        return (
          rows.length > 0 && (
            <table key={group} class="results history-versus">
              <Heading titles={[t(`group.${group}`), t("results.played"), ...standings.map((key) => t(`versus.${key}`))]} />
              <tbody>
                {rows.map((record) => (
                  <tr key={record.key}>
                    <th scope="row">
                      <bdi>{record.name}</bdi>
                    </th>
                    <td>{record.played}</td>
                    {standings.map((key) => (
                      <td key={key}>{record[key]}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          )
        );
      })}
      <p class="note">{t("versus.note")}</p>
    </section>
  );
}
