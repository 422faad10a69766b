import type { VNode } from "preact";
import { endLeague, enterLeague, fetchLeague, type League, startLeague, withdrawFromLeague } from "../../../api/clubs";
import { isRefusal, refusalOf } from "../../../api/refusal";
import type { Schemas } from "../../../api/types";
import { findGame } from "../../../games";
import { listOf } from "../../../kit/i18n/i18n";
import { Icon, icons } from "../../../kit/ui/icon";
import { useConfirm } from "../../../kit/ui/use-confirm";
import { Pending } from "../../../shell/loading";
import { useAction } from "../../../shell/notice";
import { Page } from "../../../shell/page";
import { nameOf } from "../../../table/club/scores";
import { Button, useFresh } from "../parts";
import { t } from "./messages";
import { isMine, type LeagueProps, PairingList, Rounds } from "./rounds";
import { Standings } from "./standings";
import { momentText, settingsText, statusText } from "./words";

export function LeaguePage({ id }: { id: string }): VNode {
  const { value: league, error, refresh } = useFresh(() => fetchLeague(id), [id]);
  if (isRefusal(error, "no-identity") || isRefusal(error, "not-member")) return <Pending error={refusalOf("not-member", 403)} />;
  if (!league) return <Pending error={error} />;
  const props = { league, onChange: refresh };
  const going = league.pairings.filter(({ playing }) => playing);
  const lists = { mine: going.filter((pairing) => isMine(league, pairing)), late: going.filter(({ late }) => late) };
  return (
    <Page title={league.name}>
      <header class="club-head">
        <a href={`/club/${league.club.id}`}>
          <Icon path={icons.previous} /> {league.club.name}
        </a>
        <h1>{league.name}</h1>
        <p>
          <b>
            {findGame(league.game)?.name} · {statusText(league)}
          </b>
          <br />
          {settingsText(league)}
        </p>
      </header>
      {league.status === "waiting" && <Entries {...props} />}
      {(["mine", "late"] as const).map(
        (kind) =>
          lists[kind].length > 0 && (
            <section key={kind} class="sheet paper club-sheet" aria-label={t(kind)}>
              <h2>{t(kind)}</h2>
              <PairingList {...props} pairings={lists[kind]} showRound />
            </section>
          ),
      )}
      {league.round > 0 && (
        <>
          <Standings league={league} headline={headlineOf(league)} />
          <Rounds {...props}>{league.status === "playing" && <Leaving {...props} />}</Rounds>
        </>
      )}
    </Page>
  );
}

function headlineOf({ status, standings, pairings }: League): string | undefined {
  if (pairings.some(({ result }) => result?.disputes)) return t("disputed");
  const names = standings.filter(({ rank, points }) => rank === 1 && points > 0).map(nameOf);
  return status === "over" && names.length > 0 ? t("winners", { names: listOf(names), n: names.length }) : undefined;
}

/** Gives a button that asks before it changes the league, with the dialog to draw. */
function useLeagueActions({ league, onChange }: LeagueProps) {
  const [, run] = useAction();
  const [question, ask] = useConfirm();
  const act = (request: (id: string) => Promise<League>) => run(() => request(league.id).then(onChange));
  const button = (name: "start" | "cancel" | "end", request: (id: string) => Promise<League>) => (
    <Button
      primary={name === "start"}
      onClick={() => ask({ title: league.name, text: t(`${name}.text`), action: t(name), onConfirm: () => act(request) })}
    >
      {t(name)}
    </Button>
  );
  return { question, ask, act, button };
}

/** A league that has not begun. */
function Entries(props: LeagueProps): VNode {
  const { league } = props;
  const { question, act, button } = useLeagueActions(props);
  const { organiser } = league.club.me;
  const { needed, starts } = league;
  return (
    <section class="sheet paper club-sheet">
      <p>
        {starts ? t("starts.at", { date: momentText(starts), needed }) : t("starts.later", { needed })} {t("strict")}
      </p>
      <p class="note">{t(`format.${league.format ?? "round-robin"}.note`)}</p>
      <ul class="league-entrants" aria-label={t("entrants")}>
        {league.standings.map(({ member, name }) => (
          <li key={member}>
            <bdi>{nameOf({ name })}</bdi>
            {organiser && name && (
              <button
                type="button"
                class="tool"
                aria-label={t("withdraw.of", { name })}
                onClick={() => act((id) => withdrawFromLeague(id, member))}
              >
                <Icon path={icons.close} />
              </button>
            )}
          </li>
        ))}
      </ul>
      <div class="buttons">
        <Button primary={!league.entered} onClick={() => act(league.entered ? withdrawFromLeague : enterLeague)}>
          {t(league.entered ? "withdraw" : "enter")}
        </Button>
        {organiser && league.entrants >= needed && button("start", startLeague)}
        {organiser && button("cancel", endLeague)}
      </div>
      {question}
    </section>
  );
}

/** The ways to take a player out of a league that is under way, or to end it. */
function Leaving(props: LeagueProps): VNode {
  const { league } = props;
  const { question, ask, act, button } = useLeagueActions(props);
  const { me } = league.club;
  const others = league.standings.filter(({ member, withdrawn }) => !withdrawn && member !== me.id);
  const withdraw = ({ member, name }: Schemas["Person"]) =>
    ask({
      title: league.name,
      text: t("withdraw.text", { name }),
      action: member === me.id ? t("withdraw") : t("withdraw.of", { name }),
      onConfirm: () => act((id) => withdrawFromLeague(id, member)),
    });
  return (
    <div class="buttons">
      {league.entered && <Button onClick={() => withdraw({ member: me.id, name: me.name })}>{t("withdraw")}</Button>}
      {me.organiser && (
        <span>
          <select
            aria-label={t("withdraw.other")}
            value=""
            onChange={({ currentTarget }) => {
              const chosen = others[currentTarget.selectedIndex - 1];
              if (chosen) withdraw(chosen);
            }}
          >
            <option value="">{t("withdraw.other")}</option>
            {others.map(({ member, name }) => (
              <option key={member} value={member}>
                {name}
              </option>
            ))}
          </select>
        </span>
      )}
      {me.organiser && button("end", endLeague)}
      {question}
    </div>
  );
}
