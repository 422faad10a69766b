import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { createLeague } from "../../../api/clubs";
import { games } from "../../../games";
import { captionsOf } from "../../../kit/i18n/i18n";
import { Choice, Switch } from "../../../kit/ui/choice";
import { useNavigate } from "../../../shell/navigation";
import { useRulesFields } from "../../../table/setup/rules-fields";
import { MAX_TITLE } from "../../../table/setup/table-name-field";
import { t as clubText } from "../messages";
import { type ClubProps, Form, TextField } from "../parts";
import { t } from "./messages";

const formats = ["round-robin", "swiss", "duplicate"] as const;
const roundDays = [0, 1, 3, 7, 14, 30];
const MOST_ROUNDS = 40;

export function NewLeague({ club }: ClubProps): VNode {
  const [plan, setPlan] = useState({ name: "", format: "round-robin" as (typeof formats)[number], rated: true, round_days: 0 });
  const change = (part: Partial<typeof plan>) => setPlan({ ...plan, ...part });
  const [starts, setStarts] = useState("");
  const [rounds, setRounds] = useState("");
  const { rules, fields } = useRulesFields({ game: games[0]?.id ?? "", players: 2, clock: { days: 2 } }, { strict: true });
  const navigate = useNavigate();
  const create = async () => {
    if (!rules) return;
    const dates = { rounds: Number(rounds), starts: starts ? new Date(starts).toISOString() : undefined };
    navigate(`/league/${(await createLeague(club.id, { ...plan, ...rules, ...dates })).id}`);
  };
  return (
    <section class="sheet paper club-sheet">
      <h2>{clubText("league.new")}</h2>
      <Form action={t("create")} disabled={!rules} onSubmit={create}>
        <TextField label={t("name")} longest={MAX_TITLE} value={plan.name} onInput={(name) => change({ name })} />
        <Choice
          caption={{ title: t("format") }}
          values={formats}
          value={plan.format}
          text={(format) => captionsOf(t)(`format.${format}`)}
          onChange={(format) => change({ format })}
        />
        {fields}
        <div>
          <label class="field">
            {t("starts")}
            <input type="datetime-local" value={starts} onInput={(event) => setStarts(event.currentTarget.value)} />
          </label>
          <p class="note">{t("starts.note")}</p>
        </div>
        <div>
          <label class="field">
            {t("pace")}
            <select value={plan.round_days} onChange={(event) => change({ round_days: Number(event.currentTarget.value) })}>
              {roundDays.map((days) => (
                <option key={days} value={days}>
                  {t("pace.days", { days })}
                </option>
              ))}
            </select>
          </label>
          {plan.round_days > 0 && <p class="note">{t("pace.note")}</p>}
        </div>
        <label class="field">
          {t("rounds")}
          <input
            type="number"
            inputMode="numeric"
            min={1}
            max={MOST_ROUNDS}
            value={rounds}
            onInput={(event) => setRounds(event.currentTarget.value)}
          />
        </label>
        <Switch caption={captionsOf(clubText)("rated")} on={plan.rated} onChange={(rated) => change({ rated })} />
      </Form>
    </section>
  );
}
