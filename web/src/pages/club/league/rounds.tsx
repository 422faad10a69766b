import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Correction, correctPairing, type League } from "../../../api/clubs";
import type { Schemas } from "../../../api/types";
import { listOf } from "../../../kit/i18n/i18n";
import { useCardboardForm } from "../../../table/club/cardboard-draft";
import { dayText, nameOf } from "../../../table/club/scores";
import { CorrectionButton } from "../correction";
import { Button } from "../parts";
import { ResultCard } from "../result-card";
import { t } from "./messages";
import { momentText } from "./words";

type Pairing = Schemas["LeaguePairing"];

export interface LeagueProps {
  league: League;
  onChange(): void;
}

export const isMine = ({ club }: League, { players }: Pairing): boolean => players.some(({ member }) => member === club.me.id);

/** A league that its last result ended opens again, but not one that an organiser cut short. */
const canPlayAgain = ({ status, format, round, pairings }: League, pairing: Pairing): boolean =>
  (status === "playing" || pairings.every(({ result }) => result)) && format !== "duplicate" && pairing.round <= round;

export function Rounds({ children, ...props }: LeagueProps & { children: ComponentChildren }): VNode {
  const numbers = [...new Set(props.league.pairings.map(({ round }) => round))];
  return (
    <section class="sheet paper club-sheet">
      <h2>{t("rounds.title")}</h2>
      <div>
        {numbers.map((number) => (
          <Round key={number} {...props} number={number} />
        ))}
      </div>
      {children}
    </section>
  );
}

/** Only a round that is unfolded is drawn, since a league may have a thousand pairings. */
function Round({ number, ...props }: LeagueProps & { number: number }): VNode {
  const { league } = props;
  const [open = number === league.round, setOpen] = useState<boolean>();
  const pairings = league.pairings.filter(({ round }) => round === number);
  const byes = league.byes.filter(({ round }) => round === number).map(nameOf);
  const [from, to] = league.calendar?.slice(number - 1).map(dayText) ?? [];
  const done = pairings.filter(({ result }) => result).length;
  const facts = [
    from && to && t("round.dates", { from, to }),
    (done > 0 || number <= league.round) && t("round.done", { done, all: pairings.length }),
  ];
  return (
    <details class="league-round" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{t("round", { n: number })}</b> <span class="note">{facts.filter(Boolean).join(" · ")}</span>
      </summary>
      {open && <PairingList {...props} pairings={pairings} />}
      {byes.length > 0 && <p class="note">{t("bye", { names: listOf(byes) })}</p>}
    </details>
  );
}

export function PairingList({
  pairings,
  showRound,
  ...props
}: LeagueProps & { pairings: Pairing[]; showRound?: boolean }): VNode {
  const { league, onChange } = props;
  return (
    <ul class="result-cards">
      {pairings.map((pairing) => {
        const { number, result, round } = pairing;
        const correct = (ruling: Correction) => correctPairing(league.id, number, ruling);
        return result ? (
          <ResultCard
            key={number}
            club={league.club}
            result={result}
            canPlayAgain={canPlayAgain(league, pairing)}
            onCorrect={correct}
            onChange={onChange}
          />
        ) : (
          <OpenPairing
            key={number}
            {...props}
            pairing={pairing}
            heading={showRound && t("round", { n: round })}
            onCorrect={correct}
          />
        );
      })}
    </ul>
  );
}

function stateText({ status }: League, { table, playing, sealed, awaited, players, since = "" }: Pairing): string {
  if (!playing) return t(sealed ? "pairing.held" : table || status === "over" ? "pairing.none" : "pairing.later");
  const names = players.filter(({ member = 0 }) => awaited?.includes(member)).map(nameOf);
  return t(names.length > 0 ? "pairing.awaited" : "pairing.paused", { names: listOf(names), date: momentText(since) });
}

interface OpenPairingProps extends LeagueProps {
  pairing: Pairing;
  heading?: string | false;
  onCorrect(ruling: Correction): Promise<unknown>;
}

function OpenPairing({ league, pairing, heading, onCorrect, onChange }: OpenPairingProps): VNode {
  const { players, table, sealed, playing, late, awaited } = pairing;
  const { id: club, me } = league.club;
  const openForm = useCardboardForm();
  const mine = isMine(league, pairing);
  const myTurn = awaited?.includes(me.id);
  const stillIn = players.filter((player) => !league.standings.find(({ member }) => member === player.member)?.withdrawn);
  const enter = () =>
    openForm({ game: league.game, club, league: league.id, players: stillIn.map(({ name }) => ({ name, score: "" })) });
  const takesCardboard = league.status === "playing" && league.format !== "duplicate" && stillIn.length > 1;
  return (
    <li class={late ? "pairing-late" : ""}>
      <b>{players.map(nameOf).join(" – ")}</b>
      <p class="note pairing-state">
        {heading && `${heading} · `} {late && <strong>{t("late")} · </strong>}
        {stateText(league, pairing)}
      </p>
      {pairing.earlier?.map(({ by, at, reason }) => (
        <p key={at} class="note">
          {t("pairing.again", { name: nameOf(by), reason })}
        </p>
      ))}
      {sealed && playing && !mine && <p class="note">{t("pairing.sealed")}</p>}
      <div class="buttons">
        {table && (mine || (playing && !sealed)) && (
          <a href={`/t/${table}`} class={myTurn ? "button primary" : "button"}>
            {t(myTurn ? "pairing.play" : mine ? "pairing.open" : "pairing.watch")}
          </a>
        )}
        {takesCardboard && (mine || me.organiser) && <Button onClick={enter}>{t("pairing.cardboard")}</Button>}
        {me.organiser && (
          <CorrectionButton
            players={players}
            playing={playing}
            canPlayAgain={canPlayAgain(league, pairing)}
            onSubmit={(ruling) => onCorrect(ruling).then(onChange)}
          />
        )}
      </div>
    </li>
  );
}
