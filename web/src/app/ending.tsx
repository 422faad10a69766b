import type { VNode } from "preact";
import type { Table, Verdict } from "../api/types";
import { Dialog } from "../kit/dialog";
import type { GameModule } from "../kit/game";
import { ScoreTable, useCounting } from "../kit/score-table";
import { answer, api, atTable } from "./api";
import { t } from "./messages";
import { useAction } from "./notice";
import { askReview } from "./review";
import { Link, navigate } from "./router";
import { mySeats } from "./seats";
import { t as words } from "./table-messages";
import { finishers, remarks, verdict, winningSides } from "./verdict";

/** Offers a rematch, or takes up the one on offer. A spectator may only follow it. */
export function RematchButton({ table, next }: { table: Table; next?: string }): VNode | null {
  const [busy, run] = useAction();
  const sit = async () =>
    navigate(`/t/${(await answer(api.POST("/api/v1/tables/{id}/rematch", { params: atTable(table.id) }))).id}`);
  if (table.my_seats.length > 0) {
    return (
      <button type="button" class="button primary" disabled={busy} onClick={() => run(sit)}>
        {words(next ? "rematch.join" : "rematch")}
      </button>
    );
  }
  return next ? (
    <Link to={`/t/${next}`} class="button">
      {words("rematch.watch")}
    </Link>
  ) : null;
}

export function DownloadLink({ table }: { table: Table }): VNode {
  return (
    <a class="button" href={`/api/v1/tables/${table.id}/record`} download={`${table.game}-${table.updated.slice(0, 10)}.json`}>
      {t("end.record")}
    </a>
  );
}

interface EndingProps {
  table: Table;
  result: Verdict;
  game: GameModule;
  names: string[];
  /** The table that follows this one. */
  rematch?: string;
  onClose: () => void;
}

export function Ending({ table, result, game, names, rematch, onClose }: EndingProps): VNode {
  const sheet = game.score(table.view, result);
  const counted = useCounting(sheet.parts.length);
  const done = counted > sheet.parts.length;
  const [busy, run] = useAction();
  return (
    <Dialog title={t("end.title")} class="paper ending" onClose={onClose}>
      <p
        class={`verdict ${done && result.winners.some((seat) => mySeats(table).includes(seat)) ? "verdict-won" : ""}`}
        role="status"
      >
        {done && verdict(result, names, mySeats(table))}
      </p>
      <ScoreTable
        sheet={sheet}
        names={finishers(result, names)}
        totals={result.scores}
        winners={winningSides(result)}
        counted={counted}
      />
      {done && sheet.note && <p class="note">{sheet.note}</p>}
      {remarks(result, names).map((remark) => (
        <p key={remark} class="note">
          {remark}
        </p>
      ))}
      <div class="buttons">
        <RematchButton table={table} next={rematch} />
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
        <DownloadLink table={table} />
      </div>
    </Dialog>
  );
}
