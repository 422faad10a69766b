import type { VNode } from "preact";
import { fetchStandings, type League, leagueCsvUrl } from "../../../api/clubs";
import type { Schemas } from "../../../api/types";
import { language } from "../../../kit/i18n/i18n";
import { nameOf } from "../../../table/club/scores";
import { t as club } from "../messages";
import { Grid, usePaged } from "../parts";
import { t } from "./messages";
import type { LeagueProps } from "./rounds";
import { pointsText } from "./words";

type Standing = Schemas["LeagueStanding"];

interface Column {
  title: string;
  cell(line: Standing): VNode;
}

const figures = ["points", "played", "wins", "head_to_head", "buchholz", "sonneborn_berger"] as const;

export function Standings({ league, version, headline }: LeagueProps & { headline?: string }): VNode {
  const { value, footer } = usePaged((from) => fetchStandings(league.id, from), [version]);
  const { standings = [], mine } = value ?? {};
  const withMine = mine && !standings.some(({ line }) => line === mine.line) ? [...standings, mine] : standings;
  const grid = { league, lines: withMine.toSorted((a, b) => a.line - b.line) };
  const duplicate = league.format === "duplicate";
  const columns = figures
    .filter((figure) => !duplicate || figure !== "wins")
    .map((figure) => ({
      title: t(`column.${figure}`),
      cell: (line: Standing) => <td>{figure === "points" ? <b>{pointsText(line.points)}</b> : pointsText(line[figure])}</td>,
    }));
  const everyoneMeets = league.format === "round-robin";
  return (
    <section class="sheet paper club-sheet">
      <h2>{t("standings")}</h2>
      {headline && <p role="status">{headline}</p>}
      <PlayerGrid {...grid} label={t("standings")} columns={columns} />
      {footer}
      <p class="note">
        {t(duplicate ? "points.duplicate" : "points")} {t(duplicate ? "tie-breaks.duplicate" : "tie-breaks")}
      </p>
      <h2>{t("cross")}</h2>
      <PlayerGrid {...grid} label={t("cross")} columns={everyoneMeets ? byOpponent(league) : byRound(league)} numbered />
      {value && footer}
      <p class="note">{t(everyoneMeets ? "cross.opponents" : duplicate ? "cross.duplicate" : "cross.rounds")}</p>
      <div class="buttons">
        {(["standings", "results"] as const).map((part) => (
          <a key={part} href={leagueCsvUrl(league.id, part, language.value)} class="button" download>
            {t(`csv.${part}`)}
          </a>
        ))}
      </div>
    </section>
  );
}

const byOpponent = ({ entrants }: League): Column[] =>
  Array.from({ length: entrants }, (_, i) => ({
    title: String(i + 1),
    cell: ({ against, line }) => {
      const taken = against.find((opponent) => opponent.line === i + 1);
      return <td class={line === i + 1 ? "cross-self" : ""}>{taken && pointsText(taken.points)}</td>;
    },
  }));

const byRound = ({ round }: League): Column[] =>
  Array.from({ length: round }, (_, i) => ({
    title: t("round.short", { n: i + 1 }),
    cell: ({ rounds, met, bye_rounds }) => {
      const points = rounds[i];
      return (
        <td>
          {typeof points === "number" ? pointsText(points) : "–"}
          <small>{bye_rounds?.includes(i + 1) ? t("bye.short") : met[i]?.join(", ")}</small>
        </td>
      );
    },
  }));

interface PlayerGridProps {
  league: League;
  lines: Standing[];
  label: string;
  columns: Column[];
  /** Each row has a number of its own, where players who are level would share a rank. */
  numbered?: boolean;
}

function PlayerGrid({ league, lines, label, columns, numbered }: PlayerGridProps): VNode {
  return (
    <Grid label={label} class={numbered ? "cross-table" : ""}>
      <thead>
        <tr>
          {[numbered ? "#" : club("rank"), club("player"), ...columns.map(({ title }) => title)].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line, i) => (
          <tr
            key={line.member}
            class={line.member === league.club.me.id ? "club-mine" : ""}
            data-after-gap={line.line > (lines[i - 1]?.line ?? line.line) + 1 || undefined}
          >
            <td>{numbered ? line.line : line.rank}</td>
            <th scope="row">
              <bdi>{nameOf(line)}</bdi> {line.withdrawn && !numbered && <small>{t("withdrawn")}</small>}
            </th>
            {columns.map(({ cell }) => cell(line))}
          </tr>
        ))}
      </tbody>
    </Grid>
  );
}
