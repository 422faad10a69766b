import type { VNode } from "preact";
import { fetchLeagues } from "../../api/clubs";
import { findGame, games } from "../../games";
import { useCardboardForm } from "../../table/club/cardboard-draft";
import { ClubChat } from "./club-chat";
import { t as leagueText } from "./league/messages";
import { statusText } from "./league/words";
import { t } from "./messages";
import { Button, type ClubProps, usePaged } from "./parts";

/** A club's leagues, beside its chat. */
export function Front({ club }: ClubProps): VNode {
  const { value, footer } = usePaged((from) => fetchLeagues(club.id, from));
  const openForm = useCardboardForm();
  const players = [club.me.name, ""].map((name) => ({ name, score: "" }));
  return (
    <div class="club-front">
      <section class="sheet paper club-sheet" aria-label={t("part.front")}>
        {value?.total === 0 && <p>{t("leagues.none")}</p>}
        <ul class="club-links">
          {value?.leagues.map((league) => (
            <li key={league.id}>
              <a href={`/league/${league.id}`}>
                <b>{league.name}</b>
                <span class="note">
                  {[findGame(league.game)?.name, statusText(league), league.entered && leagueText("entered")]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </a>
            </li>
          ))}
        </ul>
        {footer}
        <div class="buttons">
          {club.me.organiser && (
            <a href={`/club/${club.id}/new-league`} class="button primary">
              {t("league.new")}
            </a>
          )}
          <a href={`/club/${club.id}/invite`} class="button">
            {t("play")}
          </a>
          <Button onClick={() => openForm({ game: club.games[0] ?? games[0]?.id ?? "", club: club.id, players })}>
            {t("cardboard")}
          </Button>
        </div>
      </section>
      <ClubChat club={club} />
    </div>
  );
}
