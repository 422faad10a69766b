import Papa from "papaparse";
import type { PlayedGame } from "../../api/types";
import { findGame } from "../../games";
import { language } from "../../kit/i18n/i18n";
import { t as app } from "../../shell/messages";
import { optionsText } from "../../table/options";
import { t } from "./messages";
import { isCounted, partsIn, pointsIn, sideNamesOf } from "./played";

type Cell = string | number | undefined;

function resultText({ outcome, abandoned }: PlayedGame): string {
  if (outcome) return t(outcome.won ? "csv.won" : "csv.lost");
  return abandoned ? app("tables.abandoned") : t("csv.uncounted");
}

function cellsOf(played: PlayedGame): Record<string, Cell> {
  const { outcome, result, my_seats } = played;
  const [game, names] = [findGame(played.game), sideNamesOf(played)];
  const yesOrNo = (value?: boolean) => t(value ? "csv.yes" : "csv.no");
  return {
    [t("csv.date")]: new Date(played.updated).toISOString().replace("T", " ").replace(/\..*/, ""),
    [t("results.game")]: game?.name,
    [t("filter.players")]: played.players,
    [t("csv.options")]: game && optionsText(game, played.options),
    [t("csv.opponents")]: names.filter((_, side) => !my_seats.includes(side)).join(", "),
    [t("csv.result")]: resultText(played),
    [t("csv.score")]: outcome?.score,
    [t("csv.margin")]: outcome?.margin,
    [t("csv.helped")]: outcome && yesOrNo(outcome.helped),
    [t("csv.known")]: yesOrNo(played.known_deal),
    [t("csv.deal")]: played.deal,
    [t("csv.scores")]: result?.scores.map((score, side) => `${names[side]} ${score}`).join(", "),
  };
}

/**
 * A spreadsheet of the other language splits a line at the other separator, and ignores the quotes. So a formula may start
 * after either, where Papa Parse does not look.
 */
const asText = (cell: Cell): Cell => (typeof cell === "string" ? cell.replace(/([,;][ "]*)(?=[=+\-@＝＋－＠])/g, "$1'") : cell);

/**
 * One row for each game, in the player's language, then a column for the player's points in each scoring part. A French
 * spreadsheet expects semicolons. A name that a spreadsheet would take for a formula gets an apostrophe.
 */
export async function historyCsv(games: PlayedGame[]): Promise<string> {
  const ids = new Set(games.map(({ game }) => game));
  const partsOfGame = new Map([...ids].map((id) => [id, partsIn(games.filter(({ game }) => game === id))]));
  const rows = await Promise.all(
    games.map(async (played) => {
      const cells = cellsOf(played);
      const module = await findGame(played.game)?.load();
      if (!module || !isCounted(played) || !played.parts) return cells;
      for (const part of partsOfGame.get(played.game) ?? []) cells[module.partTitle(part)] = pointsIn(played, part).mine;
      return cells;
    }),
  );
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const data = rows.map((row) => columns.map((column) => asText(row[column])));
  return Papa.unparse({ fields: columns, data }, { delimiter: language.value === "fr" ? ";" : ",", escapeFormulae: true });
}
