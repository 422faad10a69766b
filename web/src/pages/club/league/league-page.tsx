import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import {
  endLeague,
  enterLeague,
  fetchLatePairings,
  fetchLeague,
  type League,
  PAIRINGS_IN_PAGE,
  startLeague,
  withdrawFromLeague,
} from "../../../api/clubs";
import { isRefusal, refusalOf } from "../../../api/refusal";
import { findGame } from "../../../games";
import { listOf } from "../../../kit/i18n/i18n";
import { Dialog } from "../../../kit/ui/dialog";
import { Icon, icons } from "../../../kit/ui/icon";
import { useConfirm } from "../../../kit/ui/use-confirm";
import { Pending } from "../../../shell/loading";
import { useAction } from "../../../shell/notice";
import { Page } from "../../../shell/page";
import { nameOf } from "../../../table/club/scores";
import { Button, useFresh, usePaged } from "../parts";
import { Entrants, WithdrawalForm } from "./entrants";
import { t } from "./messages";
import { type LeagueProps, PairingList, type PairingListProps, Rounds } from "./rounds";
import { Standings } from "./standings";
import { momentText, settingsText, statusText } from "./words";

export function LeaguePage({ id }: { id: string }): VNode {
  const [version, setVersion] = useState(0);
  const { value: league, error } = useFresh(() => fetchLeague(id), [id, version]);
  if (isRefusal(error, "no-identity") || isRefusal(error, "not-member")) return <Pending error={refusalOf("not-member", 403)} />;
  if (!league) return <Pending error={error} />;
  const props = { league, version, onChange: () => setVersion((n) => n + 1) };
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
      <Section title={t("mine")} {...props} pairings={league.mine} />
      {league.status === "playing" && <LatePairings {...props} />}
      {league.round > 0 && (
        <>
          <Standings {...props} headline={headlineOf(league)} />
          <Rounds {...props}>{league.status === "playing" && <Leaving {...props} />}</Rounds>
        </>
      )}
    </Page>
  );
}

/** Some pairings of any round, if there are any. */
function Section({
  title,
  children,
  ...props
}: PairingListProps & { title: string; children?: ComponentChildren }): VNode | null {
  if (props.pairings.length === 0 && !children) return null;
  return (
    <section class="sheet paper club-sheet" aria-label={title}>
      <h2>{title}</h2>
      <PairingList {...props} showRound />
      {children}
    </section>
  );
}

function LatePairings(props: LeagueProps): VNode {
  const { value, footer } = usePaged((from) => fetchLatePairings(props.league.id, from), [props.version], PAIRINGS_IN_PAGE);
  return (
    <Section title={t("late")} {...props} pairings={value?.pairings ?? []}>
      {Boolean(value?.total) && footer}
    </Section>
  );
}

function headlineOf({ disputed, winners }: League): string | undefined {
  if (disputed) return t("disputed");
  return winners && t("winners", { names: listOf(winners.map(nameOf)), n: winners.length });
}

/** Gives a button that asks before it changes the league, with the dialog to draw. */
function useLeagueActions({ league, onChange }: LeagueProps) {
  const [, run] = useAction();
  const [question, ask] = useConfirm();
  const act = (request: (id: string) => Promise<unknown>) => run(() => request(league.id).then(onChange));
  const button = (name: "start" | "cancel" | "end", request: (id: string) => Promise<unknown>) => (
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
  const { question, ask, act, button } = useLeagueActions(props);
  const { organiser } = league.club.me;
  const { needed, starts } = league;
  const withdraw = (member: number | undefined, name: string) =>
    ask({
      title: league.name,
      text: t("withdraw.early", { name }),
      action: t("withdraw.of", { name }),
      onConfirm: () => act((id) => withdrawFromLeague(id, member)),
    });
  return (
    <section class="sheet paper club-sheet">
      <p>
        {starts ? t("starts.at", { date: momentText(starts), needed }) : t("starts.later", { needed })} {t("strict")}
      </p>
      <p class="note">{t(`format.${league.format ?? "round-robin"}.note`)}</p>
      <Entrants {...props} onWithdraw={withdraw} />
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
  const [choosing, setChoosing] = useState(false);
  const finishChoosing = () => {
    setChoosing(false);
    props.onChange();
  };
  const withdraw = () =>
    ask({
      title: league.name,
      text: t("withdraw.text", { name: me.name }),
      action: t("withdraw"),
      onConfirm: () => act(withdrawFromLeague),
    });
  return (
    <div class="buttons">
      {league.entered && <Button onClick={withdraw}>{t("withdraw")}</Button>}
      {me.organiser && <Button onClick={() => setChoosing(true)}>{t("withdraw.other")}</Button>}
      {choosing && (
        <Dialog title={league.name} onClose={() => setChoosing(false)}>
          <WithdrawalForm {...props} onChange={finishChoosing} />
        </Dialog>
      )}
      {me.organiser && button("end", endLeague)}
      {question}
    </div>
  );
}
