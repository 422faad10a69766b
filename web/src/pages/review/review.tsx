import "./review.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchReview } from "../../api/records";
import { fetchTable } from "../../api/tables";
import { loadGame } from "../../shell/load-game";
import { Pending, useLoaded } from "../../shell/loading";
import { useAction } from "../../shell/notice";
import { Page } from "../../shell/page";
import { percent } from "../../table/coach/advise";
import { askReview } from "../../table/coach/ask-review";
import { t } from "../../table/coach/messages";
import { Findings } from "./findings";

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
          <Findings review={review} table={about.value.table} game={about.value.game.module} />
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
          <a href={`/t/${id}/analysis`} class="button">
            {t("review.analyse")}
          </a>
          <a href={`/t/${id}`} class="button">
            {t("review.table")}
          </a>
        </div>
      </section>
    </Page>
  );
}
