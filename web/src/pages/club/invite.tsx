import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchMember, inviteMembers } from "../../api/clubs";
import { games } from "../../games";
import { captionsOf } from "../../kit/i18n/i18n";
import { Switch } from "../../kit/ui/choice";
import { useLoaded } from "../../shell/loading";
import { useNavigate } from "../../shell/navigation";
import { useRulesFields } from "../../table/setup/rules-fields";
import { MemberField, type NamedMember } from "./member-field";
import { t } from "./messages";
import { type ClubProps, Form } from "./parts";

/** The form that invites members straight to a table. */
export function Invite({ club, first }: ClubProps & { first?: number }): VNode {
  const { value: suggested } = useLoaded(async () => (first ? fetchMember(club.id, first) : undefined), [club.id, first]);
  const [chosen = [suggested], setChosen] = useState<(NamedMember | undefined)[]>();
  const [rated, setRated] = useState(false);
  const { rules, fields } = useRulesFields({ game: club.games[0] ?? games[0]?.id ?? "", players: 2 }, { strict: rated });
  const navigate = useNavigate();
  const invited = Array.from({ length: (rules?.players ?? 2) - 1 }, (_, i) => chosen[i]);
  const send = async () => {
    if (!rules) return;
    const { game, options, clock, box } = rules;
    const members = invited.flatMap((member) => member?.id ?? []);
    const table = await inviteMembers(club.id, { game, options, clock, box, rated, members });
    navigate(`/t/${table.id}`);
  };
  return (
    <section class="sheet paper club-sheet">
      <h2>{t("play")}</h2>
      <Form action={t("invite.send")} disabled={!rules} onSubmit={send}>
        {fields}
        {invited.map((member, i) => (
          <MemberField
            key={i}
            club={club.id}
            label={t("invite.opponent", { n: i + 1 })}
            value={member}
            taken={[club.me.id, ...invited.with(i, undefined).map((other) => other?.id)]}
            onChange={(picked) => setChosen(invited.with(i, picked))}
          />
        ))}
        <Switch caption={captionsOf(t)("rated")} on={rated} onChange={setRated} />
        <p class="note">{t("invite.note")}</p>
      </Form>
    </section>
  );
}
