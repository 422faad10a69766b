import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Club, fetchRatings } from "../../api/clubs";
import { findGame } from "../../games";
import { Choice } from "../../kit/ui/choice";
import { t } from "./messages";
import { type ClubProps, Grid, usePaged } from "./parts";

/** The club's ratings, one game at a time. */
export function Ladder({ club }: ClubProps): VNode {
  const [game = club.games[0], setGame] = useState<string>();
  return (
    <section class="sheet paper club-sheet">
      {game ? (
        <>
          <Choice
            caption={{ title: t("game") }}
            values={club.games}
            value={game}
            text={(id) => ({ title: findGame(id)?.name ?? "" })}
            onChange={setGame}
          />
          <Ratings key={game} club={club} game={game} />
        </>
      ) : (
        <p>{t("ratings.none")}</p>
      )}
      <p class="note">{t("ratings.note")}</p>
    </section>
  );
}

function Ratings({ club, game }: { club: Club; game: string }): VNode {
  const { value, footer } = usePaged((from) => fetchRatings(club.id, game, from));
  const { ratings = [], mine } = value ?? {};
  const lines = mine && !ratings.some(({ member }) => member === mine.member) ? [...ratings, mine] : ratings;
  return (
    <>
      <Grid label={t("part.ratings")}>
        <thead>
          <tr>
            {(["rank", "player", "rating", "games"] as const).map((column) => (
              <th key={column} scope="col">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines
            .toSorted((a, b) => a.rank - b.rank)
            .map(({ member, name, rank, rating, deviation, games, provisional }) => (
              <tr key={member} class={member === club.me.id ? "club-mine" : ""}>
                <td>{rank}</td>
                <th scope="row">
                  <a href={`/club/${club.id}/members/${member}`}>{name}</a>
                </th>
                <td>
                  <b>{provisional ? `${rating}?` : rating}</b> <small>± {deviation}</small>
                </td>
                <td>{games}</td>
              </tr>
            ))}
        </tbody>
      </Grid>
      {footer}
    </>
  );
}
