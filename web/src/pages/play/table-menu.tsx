import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { resign } from "../../api/tables";
import type { Topic } from "../../api/types";
import type { GameEntry } from "../../kit/game";
import { Confirm } from "../../kit/ui/confirm";
import { Dialog } from "../../kit/ui/dialog";
import { mySeats, otherPeople } from "../../table/seats";
import type { LiveTable } from "./live-table";
import { t } from "./messages";
import { SeatList } from "./seat-list";
import { TableSettings } from "./table-settings";

interface TableMenuProps {
  live: LiveTable;
  game: GameEntry;
  names: string[];
  onClose: () => void;
}

/** Who is at the table, with what settings, and all that a player can do to the game other than play it. */
export function TableMenu({ live, game, names, onClose }: TableMenuProps): VNode {
  const table = live.latest.value;
  const [confirming, setConfirming] = useState<"resign" | "abandon">();
  const alone = otherPeople(table).length === 0;
  const button = (label: string, enabled: boolean, action: () => void) => (
    <button type="button" class="button" disabled={!enabled} onClick={action}>
      {label}
    </button>
  );
  const ask = (topic: Topic, enabled: boolean) =>
    button(t(`ask.${topic}`, { alone }), enabled && !table.proposal, () => {
      onClose();
      live.propose(topic);
    });
  const restart = () => {
    onClose();
    live.restartTurn();
  };

  if (confirming) {
    const resigning = confirming === "resign";
    return (
      <Confirm
        title={t("fatal")}
        action={resigning ? t("resign") : t("ask.abandon", { alone })}
        onConfirm={() => (resigning ? live.track(resign(table.id, table.seat)) : live.propose("abandon"))}
        onClose={onClose}
      >
        {resigning ? t("resign.warning", { name: names[table.seat] ?? "" }) : t("abandon.warning")}
      </Confirm>
    );
  }
  return (
    <Dialog title={t("menu")} class="paper table-menu" onClose={onClose}>
      <SeatList table={table} presence={live.presence.value} />
      {table.status === "playing" && !table.stopped && mySeats(table).length > 0 && (
        <>
          <h3>{t("menu.mistakes")}</h3>
          <div class="buttons">
            {button(t("restart"), live.ready && table.can_undo, restart)}
            {ask("take-back", table.can_take_back)}
            {ask("take-back-turn", table.can_take_back)}
          </div>
          <p class="note">{t(alone ? (mySeats(table).length > 1 ? "ask.note.shared" : "ask.note.alone") : "ask.note.others")}</p>
          <h3>{t("menu.leaving")}</h3>
          <div class="buttons">
            {ask("pause", !table.paused)}
            {button(t("ask.abandon", { alone }), !table.proposal, () => setConfirming("abandon"))}
            {button(t("resign"), true, () => setConfirming("resign"))}
          </div>
        </>
      )}
      <h3>{t("wait.settings")}</h3>
      <TableSettings table={table} game={game} />
      <a href={`/t/${table.id}/replay?step=${table.seq}`} class="button">
        {table.status === "over" ? t("end.replay") : t("menu.replay")}
      </a>
    </Dialog>
  );
}
