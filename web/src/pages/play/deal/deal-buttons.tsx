import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { redeal } from "../../../api/deals";
import { hostOf } from "../../../api/hosts";
import type { Table } from "../../../api/types";
import { findGame } from "../../../games";
import { formatPoints } from "../../../kit/board/cards";
import { Dialog } from "../../../kit/ui/dialog";
import { ensureGuest } from "../../../shell/guest";
import { linkTo, useNavigate } from "../../../shell/navigation";
import { useAction } from "../../../shell/notice";
import { challengeOf, challengeQuery } from "../../../table/deals/challenge";
import { ShareText } from "../../../table/deals/share-text";
import { t as screenText } from "../../../table/screen-messages";
import { t } from "./messages";

export function SameDealButton({ table }: { table: Table }): VNode | null {
  const [busy, run] = useAction();
  const navigate = useNavigate();
  const play = async () => {
    await ensureGuest("", hostOf(table.id));
    navigate(`/t/${(await redeal(table.id)).id}`);
  };
  return table.deal ? (
    <button type="button" class="button" disabled={busy} onClick={() => run(play)}>
      {t("same")}
    </button>
  ) : null;
}

export function SendDealButton({ table }: { table: Table }): VNode | null {
  const [shown, setShown] = useState(false);
  return table.deal ? (
    <>
      <button type="button" class="button" onClick={() => setShown(true)}>
        {t("send")}
      </button>
      {shown && <SendDeal table={table} onClose={() => setShown(false)} />}
    </>
  ) : null;
}

function SendDeal({ table, onClose }: { table: Table; onClose(): void }): VNode {
  const challenge = challengeOf(table);
  const invitation = hostOf(table.id) === "server" ? table.invitation : undefined;
  // A daily deal is tried from its own page, so that the attempt counts.
  const path = table.daily ? `/daily/${table.game}?date=${table.daily}` : `/deal/${table.game}?${challengeQuery(challenge)}`;
  const game = findGame(table.game)?.name ?? "";
  const line = challenge.toBeat ? t("send.beat", { game, score: formatPoints(challenge.toBeat.score) }) : t("send.try", { game });
  return (
    <Dialog title={t("send")} onClose={onClose}>
      <ShareText label={t("send.label")} text={`${line}\n${linkTo(path, invitation?.url)}`} />
      <p class="note">{t.rich("send.note", { code: <code>{challenge.code}</code> })}</p>
      {challenge.usesBox && <p class="warning">{t("send.box")}</p>}
      {invitation?.reach === "network" && <p class="note">{screenText("invite.network")}</p>}
      {invitation?.reach === "machine" && <p class="warning">{t("send.machine")}</p>}
    </Dialog>
  );
}
