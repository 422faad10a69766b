import "./ending.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isRefusal } from "../../api/refusal";
import { createRematch } from "../../api/tables";
import type { MarkedResult, Table } from "../../api/types";
import { ScoreTable, useCounting } from "../../kit/board/score-table";
import type { GameModule } from "../../kit/game";
import { Dialog } from "../../kit/ui/dialog";
import { t as app } from "../../shell/messages";
import { useNavigate } from "../../shell/navigation";
import { showNotice, useAction } from "../../shell/notice";
import { askReview } from "../../table/coach/ask-review";
import { DownloadLink } from "../../table/download-link";
import { t as tableText } from "../../table/messages";
import { namesWithBots, resultText, winningSides } from "../../table/result";
import { mySeats } from "../../table/seats";
import {
  DailyLink,
  MilestoneLine,
  NextOpponentButton,
  SameOpponentButton,
  ScoreToBeatLine,
  useCampaignPlace,
} from "./afterwards";
import { SameDealButton, SendDealButton } from "./deal/deal-buttons";
import { t } from "./messages";
import { SendButton } from "./send-button";

const NO_SEAT_LEFT = ["table-full", "already-started", "unseated", "game-over"];

/** Offers a rematch, or takes up the one on offer. A spectator may only follow it. */
export function RematchButton({ table, next }: { table: Table; next?: string }): VNode | null {
  const [busy, run] = useAction();
  const navigate = useNavigate();
  const rivals = table.seats.filter(({ kind }) => kind === "human").length > 1;
  const [isFull, setFull] = useState(false);
  const sit = async () => {
    try {
      navigate(`/t/${(await createRematch(table.id)).id}`);
    } catch (error) {
      if (!NO_SEAT_LEFT.some((code) => isRefusal(error, code))) throw error;
      showNotice(t("rematch.full"));
      setFull(true);
    }
  };
  if (table.can_rematch && !isFull) {
    return (
      <button type="button" class="button primary" disabled={busy} onClick={() => run(sit)}>
        <span>
          {tableText(next ? "rematch.join" : rivals ? "rematch" : "rematch.alone")}{" "}
          {table.club && <small>{t("club.rematch")}</small>}
        </span>
      </button>
    );
  }
  return (
    <>
      {isFull && (
        <a href={`/new/${table.game}`} class="button primary">
          {t("rematch.other")}
        </a>
      )}
      {next && (
        <a href={`/t/${next}`} class="button">
          {t("rematch.watch")}
        </a>
      )}
    </>
  );
}

type Mark = "resigned" | "replaced" | "timed_out" | "forfeited" | "took_back" | "hinted";

/** What must be said beside a result, seat by seat. */
function resultNotes(result: MarkedResult, names: string[]): string[] {
  return names.flatMap((name, seat) => {
    const has = (mark: Mark) => result[mark]?.includes(seat);
    const left = (["resigned", "replaced", "timed_out"] as const).find(has);
    const others = (["forfeited", "took_back", "hinted"] as const).filter(has);
    return [...(left ? [left] : []), ...others].map((mark) => t(`mark.${mark}`, { name }));
  });
}

interface EndingProps {
  table: Table;
  result: MarkedResult;
  game: GameModule;
  names: string[];
  /** The table that follows this one. */
  rematch?: string;
  onClose: () => void;
}

export function Ending({ table, result, game, names, rematch, onClose }: EndingProps): VNode {
  const navigate = useNavigate();
  const sheet = game.score(table.view, result);
  const counted = useCounting(sheet.parts.length);
  const done = counted > sheet.parts.length;
  const [busy, run] = useAction();
  const place = useCampaignPlace(table);
  const { league, sealed } = table.club ?? {};
  const again = league ? (
    <a href={`/league/${league}`} class="button primary">
      {t("club.league")}
    </a>
  ) : place?.game.automas ? (
    <SameOpponentButton table={table} place={place} />
  ) : (
    <RematchButton table={table} next={rematch} />
  );
  return (
    <Dialog title={app("end.title")} class="paper ending" onClose={onClose}>
      <p
        class={`result-text ${done && result.winners.some((seat) => mySeats(table).includes(seat)) ? "result-won" : ""}`}
        role="status"
      >
        {done && resultText(result, names, mySeats(table))}
        {done && place && <MilestoneLine table={table} place={place} />}
        {done && <ScoreToBeatLine table={table} result={result} />}
      </p>
      <ScoreTable
        sheet={sheet}
        names={namesWithBots(result, names)}
        totals={result.scores}
        winners={winningSides(result)}
        places={result.places}
        counted={counted}
      />
      {done && sheet.note && <p class="note">{sheet.note}</p>}
      {resultNotes(result, names).map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      {sealed && <p class="warning">{t("club.sealed")}</p>}
      <div class="ending-actions">
        <div>
          {table.daily ? <DailyLink table={table} /> : again}
          <SameDealButton table={table} />
          {place && !table.daily && <NextOpponentButton table={table} place={place} />}
        </div>
        <button
          type="button"
          class="button"
          disabled={busy || sealed}
          onClick={() => run(() => askReview(table.id).then(() => navigate(`/t/${table.id}/review`)))}
        >
          {t("end.review")}
        </button>
        <a href={`/t/${table.id}/replay`} class="button">
          {t("end.replay")}
        </a>
        <SendDealButton table={table} />
      </div>
      <div class="ending-more">
        <button type="button" class="button" onClick={onClose}>
          {t("end.board")}
        </button>
        <a href={`/t/${table.id}/analysis`} class="button">
          {app("analysis")}
        </a>
        {place && (
          <a href={`/campaign/${table.game}`} class="button">
            {app("campaign")}
          </a>
        )}
        {!sealed && <DownloadLink table={table} />}
        <SendButton table={table} />
      </div>
    </Dialog>
  );
}
