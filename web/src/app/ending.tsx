import type { VNode } from "preact";
import type { Result, Table } from "../api/types";
import { Dialog } from "../kit/dialog";
import type { GameModule } from "../kit/game";
import { listOf } from "../kit/i18n";
import { ScoreTable, useCounting } from "../kit/score-table";
import { answer, api, atTable } from "./api";
import { openTable } from "./guest";
import { t } from "./messages";
import { useAction } from "./notice";
import { askReview } from "./review";
import { Link, navigate } from "./router";

/** The sides in first place. With no seat among them, the side that the rules play has won. */
function winningSides({ winners, scores }: Result): number[] {
  return winners.length > 0 ? winners : [scores.length - 1];
}

export function verdict(result: Result, names: string[], mine: number[]): string {
  const sides = winningSides(result);
  if (mine.length === 1 && sides.join() === mine.join()) return t("end.you");
  return t("end.winners", { n: sides.length, names: listOf(sides.map((side) => names[side] ?? "")) });
}

/** The same company. Friends on other devices get an open seat, and need the new link. */
function sameSeats(table: Table): string[] {
  return table.seats.map(({ bot, name }, seat) => {
    if (bot) return `bot:${bot}`;
    if (!table.my_seats.includes(seat)) return "open";
    return name && table.my_seats.length > 1 ? `me:${name}` : "me";
  });
}

async function playAgain(table: Table): Promise<void> {
  const record = table.own_files && (await answer(api.GET("/api/v1/tables/{id}/record", { params: atTable(table.id) })));
  const content = record?.content?.filter(({ house }) => !house);
  await openTable({ game: table.game, options: table.options, seats: sameSeats(table), content, hints: table.hints });
}

interface EndingProps {
  table: Table;
  result: Result;
  game: GameModule;
  names: string[];
  onClose: () => void;
}

export function Ending({ table, result, game, names, onClose }: EndingProps): VNode {
  const sheet = game.score(table.view, result);
  const counted = useCounting(sheet.parts.length);
  const done = counted > sheet.parts.length;
  const [busy, run] = useAction();
  return (
    <Dialog title={t("end.title")} class="paper ending" onClose={onClose}>
      <p
        class={`verdict ${done && result.winners.some((seat) => table.my_seats.includes(seat)) ? "verdict-won" : ""}`}
        role="status"
      >
        {done && verdict(result, names, table.my_seats)}
      </p>
      <ScoreTable sheet={sheet} names={names} totals={result.scores} winners={winningSides(result)} counted={counted} />
      {done && sheet.note && <p class="note">{sheet.note}</p>}
      <div class="buttons">
        {table.my_seats.length > 0 && (
          <button type="button" class="button primary" disabled={busy} onClick={() => run(() => playAgain(table))}>
            {t(sameSeats(table).includes("open") ? "end.new-table" : "end.again")}
          </button>
        )}
        <button
          type="button"
          class="button"
          disabled={busy}
          onClick={() => run(() => askReview(table.id).then(() => navigate(`/t/${table.id}/review`)))}
        >
          {t("end.review")}
        </button>
        <Link to={`/t/${table.id}/replay`} class="button">
          {t("end.replay")}
        </Link>
        <button type="button" class="button" onClick={onClose}>
          {t("end.board")}
        </button>
        <a
          class="button"
          href={`/api/v1/tables/${table.id}/record`}
          download={`${table.game}-${table.updated.slice(0, 10)}.json`}
        >
          {t("end.record")}
        </a>
      </div>
    </Dialog>
  );
}
