import type { ComponentChildren, VNode } from "preact";
import { answerProposal, resume, returnToSeat } from "../../api/tables";
import { PlayerName } from "../../kit/board/player";
import { t as kit } from "../../kit/i18n/messages";
import { useMyTables } from "../../table/list/my-tables";
import { waitingInOrder } from "../../table/list/urgency";
import { notUndone } from "../../table/log/entries";
import { hasOtherPeople, namesOf, waitsForMe, wonByForfeit } from "../../table/seats";
import { RematchButton } from "./ending";
import type { LiveTable } from "./live-table";
import { t } from "./messages";

interface BannersProps {
  live: LiveTable;
  names: string[];
}

function Banner({ urgent, text, children }: { urgent?: boolean; text: ComponentChildren; children?: ComponentChildren }): VNode {
  return (
    <div class="banner" data-urgent={urgent ? "" : undefined}>
      <p>{text}</p>
      {children}
    </div>
  );
}

function Action({ label, primary, onClick }: { label: string; primary?: boolean; onClick: () => void }): VNode {
  return (
    <button type="button" class={primary ? "button primary" : "button"} onClick={onClick}>
      {label}
    </button>
  );
}

/** What the table as a whole is waiting on. It does not wait for the board's animations. */
export function Banners({ live, names }: BannersProps): VNode {
  const table = live.latest.value;
  const { replaced = [], resigned = [] } = table.status === "playing" ? (table.marks ?? {}) : {};
  const lost = replaced.filter((seat) => table.my_seats.includes(seat) && !resigned.includes(seat));
  const gone = table.my_seats.length === 1 && resigned.some((seat) => table.my_seats.includes(seat));
  const others = replaced.filter((seat) => !lost.includes(seat) && !(gone && table.my_seats.includes(seat)));
  const won = wonByForfeit(table);
  const halted = table.can_return && table.bots_wait;
  return (
    <div aria-live="polite">
      {table.can_return && (
        <Banner urgent text={t(halted ? "replaced.waiting" : "replaced.me")}>
          <button type="button" class="button primary" data-slow-tap onClick={() => live.track(returnToSeat(table.id))}>
            {t("return")}
          </button>
        </Banner>
      )}
      <Proposal live={live} names={names} />
      {table.can_resume && (
        <Banner text={t("paused")}>
          <Action primary label={t("resume")} onClick={() => live.track(resume(table.id))} />
        </Banner>
      )}
      {won && table.status === "playing" && <Banner text={t("club.survivor")} />}
      {lost.length > 0 && !table.can_return && !won && (
        <Banner text={t(table.club?.strict ? "replaced.lost" : "replaced.final")} />
      )}
      {gone && <Banner text={t("replaced.resigned")} />}
      {others.length > 0 && !halted && <Banner text={t("replaced.others", { names: namesOf(others, names) })} />}
      {table.club?.league && table.status === "over" && (
        <Banner text={table.club.sealed ? t("club.sealed") : table.abandoned && t("club.settled")}>
          <a href={`/league/${table.club.league}`} class="button">
            {t("club.league")}
          </a>
        </Banner>
      )}
      {table.status === "over" && ((table.abandoned && !table.club?.league) || live.presence.value.rematch) && (
        <Banner text={t(live.presence.value.rematch ? "rematch.offered" : "abandoned")}>
          <RematchButton table={table} next={live.presence.value.rematch} />
        </Banner>
      )}
    </div>
  );
}

function Proposal({ live, names }: BannersProps): VNode | null {
  const table = live.latest.value;
  if (!table.proposal) return null;
  const { seq, seat, topic, waiting, undoes = Infinity } = table.proposal;
  const asked = table.can_accept;
  const reply = (accept: boolean) => live.track(answerProposal(table.id, seq, accept));
  const request = kit.rich("log.propose", {
    name: <PlayerName side={seat} name={names[seat] ?? ""} />,
    topic: topic.replaceAll("-", "_"),
  });
  const erased = notUndone(live.animator.log.value).filter((entry) => entry.kind === "move" && entry.seq >= undoes);
  const authors = [...new Set(erased.map((entry) => entry.seat))];
  return (
    <Banner
      urgent={asked}
      text={
        <>
          {request} {erased.length > 0 && t("proposal.erases", { n: erased.length, names: namesOf(authors, names) })}{" "}
          {!asked && t("proposal.mine", { names: namesOf(waiting, names) })}
        </>
      }
    >
      {asked && <Action primary label={t("accept")} onClick={() => reply(true)} />}
      {table.can_decline && (
        <Action label={t(table.my_seats.includes(seat) ? "withdraw" : "decline")} onClick={() => reply(false)} />
      )}
    </Banner>
  );
}

/** Leads to the most urgent table that waits, once this one can do without the player. */
export function NextTable({ live }: { live: LiveTable }): VNode | null {
  const table = live.animator.settled.value;
  const idle = !waitsForMe(table) && !waitsForMe(live.latest.value);
  // Against bots alone the wait between turns is so short that the link would flicker.
  const friends = hasOtherPeople(table);
  // Someone who leaves a table with a live clock runs out of time.
  const worthwhile = table.status === "over" || (friends && !table.clock?.seconds);
  const { value: tables = [] } = useMyTables(idle && worthwhile);
  const waiting = waitingInOrder(tables).filter(({ id }) => id !== table.id && id !== live.presence.value.rematch);
  const [next] = waiting;
  if (!next || !idle || !worthwhile) return null;
  return (
    <a href={`/t/${next.id}`} class="button next-table">
      {t("next", { n: waiting.length })}
    </a>
  );
}
