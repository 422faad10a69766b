import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchAllStandings, fetchStandings, withdrawFromLeague } from "../../../api/clubs";
import { language } from "../../../kit/i18n/i18n";
import { Icon, icons } from "../../../kit/ui/icon";
import { useLoaded } from "../../../shell/loading";
import { failureText } from "../../../shell/notice";
import { nameOf } from "../../../table/club/scores";
import { t as club } from "../messages";
import { Form, usePaged } from "../parts";
import { t } from "./messages";
import type { LeagueProps } from "./rounds";

interface EntrantsProps extends LeagueProps {
  onWithdraw(member: number | undefined, name: string): void;
}

/** Those who have entered so far, each with the organiser's button that withdraws them. */
export function Entrants({ league, version, onWithdraw }: EntrantsProps): VNode {
  const { value, footer } = usePaged((from) => fetchStandings(league.id, from), [version]);
  return (
    <>
      <ul class="league-entrants" aria-label={t("entrants")}>
        {value?.standings.map(({ member, name }) => (
          <li key={member}>
            <bdi>{nameOf({ name })}</bdi>
            {league.club.me.organiser && name && (
              <button type="button" class="tool" aria-label={t("withdraw.of", { name })} onClick={() => onWithdraw(member, name)}>
                <Icon path={icons.close} />
              </button>
            )}
          </li>
        ))}
      </ul>
      {footer}
    </>
  );
}

/** The organiser's form that takes a player out of a league that is under way. */
export function WithdrawalForm({ league, onChange }: LeagueProps): VNode {
  const { value: lines = [], error } = useLoaded(() => fetchAllStandings(league.id), [league.id]);
  const [member, setMember] = useState<number>();
  const others = lines.filter((line) => !line.withdrawn && line.member !== league.club.me.id);
  const name = others.find((line) => line.member === member)?.name;
  return (
    <Form
      action={name ? t("withdraw.of", { name }) : t("withdraw.other")}
      disabled={member === undefined}
      onSubmit={() => withdrawFromLeague(league.id, member).then(onChange)}
    >
      <label class="field">
        {club("player")}
        <select value={member ?? ""} onChange={(event) => setMember(Number(event.currentTarget.value))}>
          <option value="" disabled>
            {club("invite.choose")}
          </option>
          {others
            .toSorted((a, b) => a.name.localeCompare(b.name, language.value))
            .map((line) => (
              <option key={line.member} value={line.member}>
                {nameOf(line)}
              </option>
            ))}
        </select>
      </label>
      {error !== undefined && <p role="status">{failureText(error)}</p>}
      {name && <p>{t("withdraw.text", { name })}</p>}
    </Form>
  );
}
