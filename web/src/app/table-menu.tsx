import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Topic } from "../api/types";
import { Confirm } from "../kit/confirm";
import { Dialog } from "../kit/dialog";
import type { GameEntry } from "../kit/game";
import type { LiveTable } from "./live-table";
import { t as app } from "./messages";
import { SeatList } from "./presence";
import { Link } from "./router";
import { mySeats, otherPeople } from "./seats";
import { t } from "./table-messages";
import { Terms } from "./terms";

interface TableMenuProps {
  live: LiveTable;
  game: GameEntry;
  names: string[];
  onClose: () => void;
}

/** Who is at the table, on what terms, and all that a player can do to the game other than play it. */
export function TableMenu({ live, game, names, onClose }: TableMenuProps): VNode {
  const table = live.latest.value;
  const [grave, setGrave] = useState<"resign" | "abandon">();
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
    live.undo("restart");
  };

  if (grave) {
    const resigning = grave === "resign";
    return (
      <Confirm
        title={app("fatal")}
        action={resigning ? t("resign") : t("ask.abandon", { alone })}
        onConfirm={() => (resigning ? live.conduct("resign") : live.propose("abandon"))}
        onClose={onClose}
      >
        {resigning ? t("resign.warning", { name: names[table.seat] ?? "" }) : t("abandon.warning")}
      </Confirm>
    );
  }
  return (
    <Dialog title={t("menu")} class="paper table-menu" onClose={onClose}>
      <SeatList table={table} company={live.company.value} />
      {table.status === "playing" && !table.stopped && mySeats(table).length > 0 && (
        <>
          <h3>{t("menu.mistakes")}</h3>
          <div class="buttons">
            {button(t("restart"), live.ready && table.can_undo, restart)}
            {ask("take-back", table.can_take_back)}
            {ask("take-back-turn", table.can_take_back)}
          </div>
          <p class="note">{t(alone ? (mySeats(table).length > 1 ? "ask.note.shared" : "ask.note.alone") : "ask.note.company")}</p>
          <h3>{t("menu.leaving")}</h3>
          <div class="buttons">
            {ask("pause", !table.paused)}
            {button(t("ask.abandon", { alone }), !table.proposal, () => setGrave("abandon"))}
            {button(t("resign"), true, () => setGrave("resign"))}
          </div>
        </>
      )}
      <h3>{t("wait.terms")}</h3>
      <Terms table={table} game={game} />
      <Link to={`/t/${table.id}/replay?step=${table.seq}`} class="button">
        {table.status === "over" ? app("end.replay") : t("menu.replay")}
      </Link>
    </Dialog>
  );
}
