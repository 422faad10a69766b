import type { VNode } from "preact";
import { correctResult, fetchClubResults } from "../../api/clubs";
import { findGame } from "../../games";
import { t } from "./messages";
import { type ClubProps, usePaged } from "./parts";
import { ResultCard } from "./result-card";

/** The club's results, or one member's: those that are disputed, then the latest. */
export function Results({ club, onChange, member }: ClubProps & { member?: number }): VNode {
  const { value, footer, refresh } = usePaged((from) => fetchClubResults(club.id, from, member), [member]);
  const changed = () => {
    refresh();
    onChange();
  };
  return (
    <>
      {value?.total === 0 && <p>{t("results.none")}</p>}
      <ul class="result-cards">
        {value?.results.map((result) => (
          <ResultCard
            key={result.id}
            club={club}
            result={result}
            heading={findGame(result.game)?.name}
            onCorrect={(ruling) => correctResult(club.id, result.id, ruling)}
            onChange={changed}
          >
            {result.league && (
              <a href={`/league/${result.league}`} class="button">
                {t("result.league")}
              </a>
            )}
          </ResultCard>
        ))}
      </ul>
      {footer}
    </>
  );
}
