import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { cancelTransfer, editMember, fetchMember, offerTransfer, removeMember } from "../../api/clubs";
import type { Schemas } from "../../api/types";
import { Dialog } from "../../kit/ui/dialog";
import { useConfirm } from "../../kit/ui/use-confirm";
import { t as app } from "../../shell/messages";
import { MAX_NAME } from "../../shell/name-form";
import { useNavigate } from "../../shell/navigation";
import { failureText, useAction } from "../../shell/notice";
import { dayText } from "../../table/club/scores";
import { CopyField } from "../../table/invitation";
import { Curve } from "./curve";
import { t } from "./messages";
import { Button, type ClubProps, TextButton, useFresh } from "./parts";
import { Results } from "./results";

/** One member: their curves, their results, and what the viewer may do about them. */
export function Member({ club, onChange, id }: ClubProps & { id: number }): VNode {
  const { value: member, error, refresh } = useFresh(() => fetchMember(club.id, id), [id]);
  const changed = () => {
    refresh();
    onChange();
  };
  return (
    <section class="sheet paper club-sheet">
      {member ? (
        <>
          <div>
            <h2 class="club-member">{member.name}</h2>
            <p class="note">
              {member.organiser && `${t("organiser")} · `} {t("member.since", { date: dayText(member.joined) })}
            </p>
          </div>
          <Actions club={club} member={member} onChange={changed} />
          {member.curves.map((curve) => (
            <Curve key={curve.game} curve={curve} />
          ))}
          <h2>{t("part.results")}</h2>
          <Results club={club} onChange={changed} member={id} />
        </>
      ) : (
        <p role="status">{error === undefined ? app("loading") : failureText(error)}</p>
      )}
    </section>
  );
}

function Actions({ club, member, onChange }: ClubProps & { member: Schemas["MemberProfile"] }): VNode {
  const { id, name, organiser, transferable } = member;
  const [link, setLink] = useState<string>();
  const [, run] = useAction();
  const [question, ask] = useConfirm();
  const navigate = useNavigate();
  const isMe = id === club.me.id;
  const mayEdit = isMe || club.me.organiser;
  const leave = isMe ? "leave" : "member.remove";
  const leaveText = t(club.members === 1 ? "leave.last" : `${leave}.text`, { name });
  const remove = () => run(() => removeMember(club.id, id).then(() => navigate(isMe ? "/clubs" : `/club/${club.id}/members`)));
  const offer = () => run(() => offerTransfer(club.id, id).then(({ url }) => setLink(url)));
  const askToOffer = () =>
    ask({ title: t("member.lost"), text: t("member.lost.text", { name }), action: t("member.lost.make"), onConfirm: offer });
  return (
    <>
      <div class="buttons">
        {!isMe && (
          <a href={`/club/${club.id}/invite/${id}`} class="button primary">
            {t("play")}
          </a>
        )}
        {mayEdit && (
          <TextButton
            title={t("member.rename")}
            label={t("member.name")}
            longest={MAX_NAME}
            first={name}
            onSubmit={(typed) => editMember(club.id, id, { name: typed }).then(onChange)}
          />
        )}
        {club.me.organiser && (
          <Button onClick={() => run(() => editMember(club.id, id, { organiser: !organiser }).then(onChange))}>
            {t(organiser ? "member.demote" : "member.promote")}
          </Button>
        )}
        {club.me.organiser && !isMe && <Button onClick={askToOffer}>{t("member.lost")}</Button>}
        {mayEdit && (
          <Button onClick={() => ask({ title: t(leave), text: leaveText, action: t(leave), onConfirm: remove })}>
            {t(leave)}
          </Button>
        )}
      </div>
      {transferable && club.me.organiser && !isMe && (
        <div class="warning">
          {t("transfer.open")}
          <Button onClick={() => run(() => cancelTransfer(club.id, id).then(onChange))}>{t("transfer.cancel")}</Button>
        </div>
      )}
      {link && (
        <Dialog title={t("member.lost")} onClose={() => setLink(undefined)}>
          <CopyField label={t("member.lost.link", { name })} text={link} />
          <p>{t("member.lost.note")}</p>
        </Dialog>
      )}
      {question}
    </>
  );
}
