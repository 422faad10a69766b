import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Correction, correctPairing, fetchRound, type League, PAIRINGS_IN_PAGE } from "../../../api/clubs";
import type { Schemas } from "../../../api/types";
import { listOf } from "../../../kit/i18n/i18n";
import { useCardboardForm } from "../../../table/club/cardboard-draft";
import { dayText, nameOf } from "../../../table/club/scores";
import { CorrectionButton } from "../correction";
import { Button, usePaged } from "../parts";
import { ResultCard } from "../result-card";
import { t } from "./messages";
import { momentText } from "./words";

type Pairing = Schemas["LeaguePairing"];

export interface LeagueProps {
  league: League;
  /** It grows with each change made on this page, so that every list is read again at once. */
  version: number;
  onChange(): void;
}

const isMine = ({ club }: League, { players }: Pairing): boolean => players.some(({ member }) => member === club.me.id);

/** A league that its last result ended opens again, but not one that an organiser cut short. */
const canPlayAgain = ({ status, format, round, schedule }: League, pairing: Pairing): boolean =>
  (status === "playing" || schedule.every(({ pairings, results }) => results === pairings)) &&
  format !== "duplicate" &&
  pairing.round <= round;

export function Rounds({ children, ...props }: LeagueProps & { children: ComponentChildren }): VNode {
  return (
    <section class="sheet paper club-sheet">
      <h2>{t("rounds.title")}</h2>
      <div>
        {props.league.schedule.map(
          (progress, i) => progress.pairings > 0 && <Round key={i} {...props} number={i + 1} progress={progress} />,
        )}
      </div>
      {children}
    </section>
  );
}

/** Only a round that is unfolded is read, since a league may have a thousand pairings. */
function Round({ number, progress, ...props }: LeagueProps & { number: number; progress: Schemas["RoundProgress"] }): VNode {
  const { league } = props;
  const [open = number === league.round, setOpen] = useState<boolean>();
  const { pairings: all, results: done, byes } = progress;
  const [from, to] = league.calendar?.slice(number - 1).map(dayText) ?? [];
  const facts = [
    from && to && t("round.dates", { from, to }),
    (done > 0 || number <= league.round) && t("round.done", { done, all }),
  ];
  return (
    <details class="league-round" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{t("round", { n: number })}</b> <span class="note">{facts.filter(Boolean).join(" · ")}</span>
      </summary>
      {open && <RoundPairings {...props} number={number} />}
      {byes && <p class="note">{t("bye", { names: listOf(byes.map(nameOf)) })}</p>}
    </details>
  );
}

function RoundPairings({ number, ...props }: LeagueProps & { number: number }): VNode {
  const { value, footer } = usePaged((from) => fetchRound(props.league.id, number, from), [props.version], PAIRINGS_IN_PAGE);
  return (
    <>
      <PairingList {...props} pairings={value?.pairings ?? []} />
      {footer}
    </>
  );
}

export interface PairingListProps extends LeagueProps {
  pairings: Pairing[];
  showRound?: boolean;
}

export function PairingList({ pairings, showRound, ...props }: PairingListProps): VNode {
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
  const stillIn = players.filter(({ member = 0 }) => !league.withdrawn?.includes(member));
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
