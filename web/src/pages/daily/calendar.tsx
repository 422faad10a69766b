import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon, icons } from "../../kit/ui/icon";
import { type Attempts, addDays, bestStreak, currentStreak } from "../../table/deals/attempts";
import { dayText, firstOfMonth, stateOf, weeksOf } from "./days";
import { t } from "./messages";

const signs = { new: undefined, playing: icons.play, won: icons.crown, lost: icons.check, left: icons.close };
const LONGEST_MONTH = 31;

interface CalendarProps {
  game: string;
  attempts: Attempts;
  today: string;
  chosen: string;
}

/** The player's streak, and a month of days, each of which leads to its deal. */
export function Calendar(props: CalendarProps): VNode {
  const { attempts, today, chosen } = props;
  const [month, setMonth] = useState(firstOfMonth(chosen));
  const weeks = weeksOf(month);
  const outcomes = [...attempts.values()].flatMap(({ outcome }) => outcome ?? []);
  const figures = [
    [t("streak"), currentStreak(attempts, today)],
    [t("streak.best"), bestStreak(attempts)],
    [t("played"), outcomes.length],
    [t("won"), outcomes.filter(({ won }) => won).length],
  ] as const;
  const turn = (to: "previous" | "next", days: number) => (
    <button
      type="button"
      class="button"
      aria-label={t(`month.${to}`)}
      disabled={firstOfMonth(addDays(month, days)) > today}
      onClick={() => setMonth(firstOfMonth(addDays(month, days)))}
    >
      <Icon path={icons[to]} />
    </button>
  );
  return (
    <section class="daily-calendar paper" aria-label={t("calendar")}>
      <dl>
        {figures.map(([title, n]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{n}</dd>
          </div>
        ))}
      </dl>
      <header>
        {turn("previous", -1)}
        <h2 aria-live="polite">{dayText(month, { month: "long", year: "numeric" })}</h2>
        {turn("next", LONGEST_MONTH)}
      </header>
      <table>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col">
                {dayText(day, { weekday: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((days) => (
            <tr key={days[0]}>
              {days.map((day) => (
                <td key={day}>{firstOfMonth(day) === month && <Day day={day} {...props} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{t("streak.note")}</p>
    </section>
  );
}

function Day({ day, game, attempts, today, chosen }: CalendarProps & { day: string }): VNode {
  const number = new Date(day).getUTCDate();
  if (day > today) return <span>{number}</span>;
  const attempt = attempts.get(day);
  const state = stateOf(attempt);
  const sign = signs[state];
  const label = [dayText(day, { dateStyle: "long" }), t(`state.${state}`), attempt?.counts === false && t("late")]
    .filter(Boolean)
    .join(" · ");
  return (
    <a
      href={`/daily/${game}?date=${day}`}
      class={attempt?.counts && attempt.outcome ? "daily-in-streak" : undefined}
      aria-label={label}
      title={label}
      aria-current={day === chosen ? "date" : undefined}
      onClick={() => scrollTo(0, 0)}
    >
      {number} {sign && <Icon path={sign} />}
    </a>
  );
}
