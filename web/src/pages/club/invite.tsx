import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchAllMembers, inviteMembers } from "../../api/clubs";
import { games } from "../../games";
import { captionsOf } from "../../kit/i18n/i18n";
import { Switch } from "../../kit/ui/choice";
import { useLoaded } from "../../shell/loading";
import { useNavigate } from "../../shell/navigation";
import { useRulesFields } from "../../table/setup/rules-fields";
import { t } from "./messages";
import { type ClubProps, Form } from "./parts";

/** The form that invites members straight to a table. */
export function Invite({ club, first }: ClubProps & { first?: number }): VNode {
  const { value: members = [] } = useLoaded(() => fetchAllMembers(club.id), [club.id]);
  const [chosen, setChosen] = useState([first]);
  const [rated, setRated] = useState(false);
  const { rules, fields } = useRulesFields({ game: club.games[0] ?? games[0]?.id ?? "", players: 2 }, { strict: rated });
  const navigate = useNavigate();
  const invited = Array.from({ length: (rules?.players ?? 2) - 1 }, (_, i) => chosen[i]);
  const send = async () => {
    if (!rules) return;
    const { game, options, clock, box } = rules;
    const table = await inviteMembers(club.id, { game, options, clock, box, rated, members: invited.map(Number) });
    navigate(`/t/${table.id}`);
  };
  return (
    <section class="sheet paper club-sheet">
      <h2>{t("play")}</h2>
      <Form action={t("invite.send")} disabled={!rules} onSubmit={send}>
        {fields}
        {invited.map((member, i) => (
          <label key={i} class="field">
            {t("invite.opponent", { n: i + 1 })}
            <select
              required
              value={member ?? ""}
              onChange={(event) => setChosen(invited.with(i, Number(event.currentTarget.value)))}
            >
              <option value="" disabled>
                {t("invite.choose")}
              </option>
              {members
                .filter(({ id }) => id !== club.me.id && (id === member || !invited.includes(id)))
                .map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
            </select>
          </label>
        ))}
        <Switch caption={captionsOf(t)("rated")} on={rated} onChange={setRated} />
        <p class="note">{t("invite.note")}</p>
      </Form>
    </section>
  );
}
