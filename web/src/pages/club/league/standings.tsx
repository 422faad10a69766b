import type { VNode } from "preact";
import { type League, leagueCsvUrl } from "../../../api/clubs";
import type { Schemas } from "../../../api/types";
import { language } from "../../../kit/i18n/i18n";
import { nameOf } from "../../../table/club/scores";
import { t as club } from "../messages";
import { Grid } from "../parts";
import { t } from "./messages";
import { pointsText } from "./words";

type Standing = Schemas["LeagueStanding"];

interface Column {
  title: string;
  cell(line: Standing, row: number): VNode;
}

const figures = ["points", "played", "wins", "head_to_head", "buchholz", "sonneborn_berger"] as const;

export function Standings({ league, headline }: { league: League; headline?: string }): VNode {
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
      <PlayerGrid league={league} label={t("standings")} columns={columns} />
      <p class="note">
        {t(duplicate ? "points.duplicate" : "points")} {t(duplicate ? "tie-breaks.duplicate" : "tie-breaks")}
      </p>
      <h2>{t("cross")}</h2>
      <PlayerGrid league={league} label={t("cross")} columns={everyoneMeets ? byOpponent(league) : byRound(league)} numbered />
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

const byOpponent = ({ standings }: League): Column[] =>
  standings.map((opponent, column) => ({
    title: String(column + 1),
    cell: ({ against }, row) => {
      const taken = against.find(({ member }) => member === opponent.member);
      return <td class={row === column ? "cross-self" : ""}>{taken && pointsText(taken.points)}</td>;
    },
  }));

/** A duplicate round compares those who had the same seat, so they stand in place of the opponents. */
function byRound({ standings, pairings, byes, round, format }: League): Column[] {
  const rows = new Map(standings.map(({ member }, row) => [member, row + 1]));
  return Array.from({ length: round }, (_, i) => {
    const tables = pairings
      .filter((pairing) => pairing.round === i + 1)
      .map(({ players }) => players.map(({ member }) => member));
    const groups = format === "duplicate" ? (tables[0] ?? []).map((_, seat) => tables.map((seated) => seated[seat])) : tables;
    const cell = ({ member, rounds }: Standing) => {
      const opponents = groups.find((seated) => seated.includes(member))?.filter((other) => other !== member);
      const rests = byes.some((bye) => bye.round === i + 1 && bye.member === member);
      const points = rounds[i];
      return (
        <td>
          {typeof points === "number" ? pointsText(points) : "–"}
          <small>{rests ? t("bye.short") : opponents?.map((other) => rows.get(other)).join(", ")}</small>
        </td>
      );
    };
    return { title: t("round.short", { n: i + 1 }), cell };
  });
}

interface PlayerGridProps {
  league: League;
  label: string;
  columns: Column[];
  /** Each row has a number of its own, where players who are level would share a rank. */
  numbered?: boolean;
}

function PlayerGrid({ league, label, columns, numbered }: PlayerGridProps): VNode {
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
        {league.standings.map((line, row) => (
          <tr key={line.member} class={line.member === league.club.me.id ? "club-mine" : ""}>
            <td>{numbered ? row + 1 : line.rank}</td>
            <th scope="row">
              <bdi>{nameOf(line)}</bdi> {line.withdrawn && !numbered && <small>{t("withdrawn")}</small>}
            </th>
            {columns.map(({ cell }) => cell(line, row))}
          </tr>
        ))}
      </tbody>
    </Grid>
  );
}
