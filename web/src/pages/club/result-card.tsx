import type { ComponentChildren, VNode } from "preact";
import { type ClubResult, type Correction, dispute, dropDispute } from "../../api/clubs";
import type { Schemas } from "../../api/types";
import { useAction } from "../../shell/notice";
import { t as scores } from "../../table/club/messages";
import { dayText, nameOf, Placings } from "../../table/club/scores";
import { CorrectionButton } from "./correction";
import { t } from "./messages";
import { Button, MAX_REASON, TextButton } from "./parts";

interface ResultCardProps {
  club: Schemas["ClubSummary"];
  result: ClubResult;
  heading?: string;
  canPlayAgain?: boolean;
  onCorrect(ruling: Correction): Promise<unknown>;
  onChange(): void;
  /** More buttons. */
  children?: ComponentChildren;
}

const placingText = (player: Schemas["Placing"]): string =>
  [nameOf(player), player.score, player.forfeit && scores("forfeit")].filter((part) => part || part === 0).join(" ");

/** One result, with every dispute and correction that it has had. */
export function ResultCard({ club, result, heading, canPlayAgain, onCorrect, onChange, children }: ResultCardProps): VNode {
  const { id, source, disputes = [], corrections = [] } = result;
  const [, run] = useAction();
  const facts = [
    dayText(result.date ?? result.played),
    source !== "table" && t(`source.${source}`, { name: nameOf(result.author ?? {}) }),
    result.rated && !result.void && t("rated"),
  ];
  return (
    <li class={result.void ? "result-void" : ""}>
      <p class="note">
        {[heading, result.void && scores("void")].map((word) => word && <b key={word}>{word} · </b>)}
        {facts.filter(Boolean).join(" · ")}
      </p>
      <Placings players={result.void ? result.players.map((player) => ({ ...player, place: undefined })) : result.players} />
      {disputes.map(({ by, reason }) => (
        <p key={by.member} class="warning">
          {t("result.disputed", { name: nameOf(by), reason })}
        </p>
      ))}
      {corrections.map(({ by, at, reason, before }) => (
        <p key={at} class="note">
          {t("result.ruled", { name: nameOf(by), date: dayText(at), reason })}{" "}
          {before && t("result.before", { players: before.map(placingText).join(", ") })}
        </p>
      ))}
      <div class="buttons">
        {result.table && (
          <a href={`/t/${result.table}`} class="button">
            {t("result.table")}
          </a>
        )}
        {children}
        {disputes.some(({ by }) => by.member === club.me.id) ? (
          <Button onClick={() => run(() => dropDispute(club.id, id).then(onChange))}>{t("dispute.drop")}</Button>
        ) : (
          result.can_dispute && (
            <TextButton
              title={t("dispute")}
              action={t("dispute")}
              label={t("reason")}
              longest={MAX_REASON}
              onSubmit={(reason) => dispute(club.id, id, reason).then(onChange)}
            />
          )
        )}
        {club.me.organiser && !result.replaced && (
          <CorrectionButton
            players={result.players}
            result={result}
            canPlayAgain={canPlayAgain}
            onSubmit={(ruling) => onCorrect(ruling).then(onChange)}
          />
        )}
      </div>
    </li>
  );
}
