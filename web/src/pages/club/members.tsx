import type { VNode } from "preact";
import { clubQrUrl, fetchMembers, renameClub, renewInvitation } from "../../api/clubs";
import { useConfirm } from "../../kit/ui/use-confirm";
import { useAction } from "../../shell/notice";
import { SharedLink } from "../../table/invitation";
import { MAX_TITLE } from "../../table/setup/table-name-field";
import { t } from "./messages";
import { Button, type ClubProps, TextButton, usePaged } from "./parts";

/** The roster, and the link that adds to it. */
export function Members({ club, onChange }: ClubProps): VNode {
  const { value, footer } = usePaged((from) => fetchMembers(club.id, from));
  const [, run] = useAction();
  const [question, ask] = useConfirm();
  const renew = () => run(() => renewInvitation(club.id).then(onChange));
  return (
    <section class="sheet paper club-sheet">
      <h2>{t("members.count", { n: club.members })}</h2>
      <ul class="club-links club-roster">
        {value?.members.map(({ id, name, organiser }) => (
          <li key={id}>
            <a href={`/club/${club.id}/members/${id}`}>
              <bdi>{name}</bdi> {organiser && <span class="note">{t("organiser")}</span>}
            </a>
          </li>
        ))}
      </ul>
      {footer}
      <SharedLink {...club.invitation} label={t("invitation")} qr={clubQrUrl(club.id)} />
      <p class="note">{t("invitation.note")}</p>
      {club.me.organiser && (
        <div class="buttons">
          <Button onClick={() => ask({ title: t("renew"), text: t("renew.text"), action: t("renew"), onConfirm: renew })}>
            {t("renew")}
          </Button>
          <TextButton
            title={t("rename")}
            label={t("club.name")}
            longest={MAX_TITLE}
            first={club.name}
            onSubmit={(name) => renameClub(club.id, name).then(onChange)}
          />
        </div>
      )}
      {question}
    </section>
  );
}
