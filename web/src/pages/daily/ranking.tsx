import type { VNode } from "preact";
import { fetchRanking } from "../../api/deals";
import { hostOf } from "../../api/hosts";
import type { Attempt, Daily } from "../../api/types";
import { formatPoints, signed } from "../../kit/board/cards";
import { t as kit } from "../../kit/i18n/messages";
import { useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { failureText } from "../../shell/notice";
import { t } from "./messages";

/** The day's first attempts on the server. */
export function Ranking({ daily, attempt }: { daily: Daily; attempt?: Attempt }): VNode {
  const { value, error } = useLoaded(() => fetchRanking(daily.game, daily.date), []);
  const summary = value && (value.players > 0 ? t("ranking.count", { n: value.players }) : t("ranking.none"));
  return (
    <section class="daily-ranking paper">
      <h2>{t("ranking")}</h2>
      <p>{summary ?? (error === undefined ? app("loading") : failureText(error))}</p>
      {value && value.players > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">{kit("place")}</th>
              <th scope="col">{t("ranking.player")}</th>
              <th scope="col">{t("ranking.score")}</th>
              <th scope="col">{t("ranking.margin")}</th>
            </tr>
          </thead>
          <tbody>
            {value.standings.map(({ place, name, mine, helped, score, margin }, i) => (
              <tr key={i} class={mine ? "daily-mine" : undefined}>
                <td>{kit("ordinal", { n: place })}</td>
                <th scope="row">
                  <bdi>{name || t("ranking.unnamed")}</bdi> {mine && `(${kit("you")})`} {helped && <small>{t("helped")}</small>}
                </th>
                <td>{formatPoints(score)}</td>
                <td>{signed(margin)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {attempt && hostOf(attempt.table) === "device" && <p class="note">{t("ranking.device")}</p>}
      <p class="note">
        {t("ranking.honour")} {t("ranking.order")}
      </p>
    </section>
  );
}
