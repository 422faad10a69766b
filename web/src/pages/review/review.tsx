import "./review.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchReview } from "../../api/records";
import { fetchTable } from "../../api/tables";
import type { Schemas, Table } from "../../api/types";
import { PlayerName } from "../../kit/board/player";
import { listOf } from "../../kit/i18n/i18n";
import { type LoadedGame, loadGame } from "../../shell/load-game";
import { Pending, useLoaded } from "../../shell/loading";
import { useNavigate } from "../../shell/navigation";
import { useAction } from "../../shell/notice";
import { Page } from "../../shell/page";
import { percent } from "../../table/coach/advise";
import { askReview } from "../../table/coach/ask-review";
import { t } from "../../table/coach/messages";
import { AdvisedMove, adviceOf, mistakePath, ownFirst } from "../../table/coach/mistake";
import { seatNames, sideNames } from "../../table/names";
import { Curve, SideSymbol } from "./curve";

type Review = Schemas["Review"];

const PROGRESS_TIME = 700;

export function ReviewPage({ id }: { id: string }): VNode {
  const [looks, setLooks] = useState(0);
  const [busy, run] = useAction();
  const { value: review, error } = useLoaded(() => fetchReview(id), [looks]);
  const about = useLoaded(async () => {
    const table = await fetchTable(id);
    return { table, game: await loadGame(table.game) };
  }, []);
  const working = review?.status === "queued" || review?.status === "running";
  useEffect(() => {
    const timer = working ? setTimeout(() => setLooks(looks + 1), PROGRESS_TIME) : undefined;
    return () => clearTimeout(timer);
  }, [review]);
  if (!review || !about.value) return <Pending error={error ?? about.error} />;

  const title = t("review.title", { game: about.value.game.entry.name });
  const ask = () => run(() => askReview(id).then(() => setLooks(looks + 1)));
  return (
    <Page title={title}>
      <section class="review">
        <h1>{title}</h1>
        {review.status === "done" ? (
          <Findings review={review} {...about.value} />
        ) : working ? (
          <>
            <label>
              {t(review.status === "queued" ? "review.queued" : "review.running", { percent: percent(review.percent / 100) })}
              <progress max={100} value={review.percent} />
            </label>
            <p class="note">{t("review.leave")}</p>
          </>
        ) : (
          <p role="status">{t(review.status === "failed" ? "review.failed" : "review.lead")}</p>
        )}
        <div class="buttons">
          {!working && review.status !== "done" && (
            <button type="button" class="button primary" disabled={busy} onClick={ask}>
              {t("review.ask")}
            </button>
          )}
          <a href={`/t/${id}`} class="button">
            {t("review.table")}
          </a>
        </div>
      </section>
    </Page>
  );
}

function Findings({ review, table, game }: { review: Review; table: Table; game: LoadedGame }): VNode {
  const navigate = useNavigate();
  const { curve = [], mistakes = [] } = review;
  const seats = seatNames(table.seats);
  const names = sideNames(seats, game.module, table.view);
  const flawless = seats.filter((_, side) => !mistakes.some(({ seat }) => seat === side));
  return (
    <>
      <h2>{t("review.curve")}</h2>
      <Curve points={curve} mistakes={mistakes} names={names} onOpen={(seq) => navigate(`/t/${table.id}/replay?step=${seq}`)} />
      <p class="note">
        {t("review.curve.help")} <span class="keyboard-help">{t("review.curve.keys")}</span>
      </p>
      <h2>{t("review.mistakes")}</h2>
      {mistakes.length > 0 && <p class="note">{t("review.mistakes.help")}</p>}
      {flawless.length > 0 && (
        <p>{mistakes.length > 0 ? t("review.clean.for", { names: listOf(flawless) }) : t("review.clean")}</p>
      )}
      <ol class="mistakes">
        {ownFirst(mistakes, table).map((mistake) => (
          <li key={mistake.seq}>
            <a href={mistakePath(table.id, mistake)}>
              <span class="mistake-head">
                <span>
                  <SideSymbol side={mistake.seat} /> <PlayerName side={mistake.seat} name={names[mistake.seat] ?? ""} /> ·{" "}
                  {t("review.when", { turn: mistake.turn })}
                </span>
                <b title={t("review.cost", { chance: percent(mistake.cost) })}>−{percent(mistake.cost)}</b>
              </span>
              {adviceOf(mistake, game.module, names)
                .toReversed()
                .map((move) => (
                  <AdvisedMove key={move.rank} {...move} />
                ))}
            </a>
          </li>
        ))}
      </ol>
    </>
  );
}
