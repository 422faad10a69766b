import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { resign } from "../../api/tables";
import type { Topic } from "../../api/types";
import type { GameEntry } from "../../kit/game";
import { Confirm } from "../../kit/ui/confirm";
import { Dialog } from "../../kit/ui/dialog";
import { namesOf } from "../../table/seats";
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
  const { take_back = [], pause = [], abandon = [] } = table.must_agree ?? {};
  const button = (label: string, enabled: boolean | undefined, action: () => void) => (
    <button type="button" class="button" disabled={!enabled} onClick={action}>
      {label}
    </button>
  );
  const ask = (topic: Topic, enabled: boolean | undefined, others: number[]) =>
    button(t(`ask.${topic}`, { alone: others.length === 0 }), enabled, () => {
      onClose();
      live.propose(topic);
    });
  const abandonLabel = t("ask.abandon", { alone: abandon.length === 0 });
  const consent = (what: "take-back" | "pause" | "abandon", others: number[]) =>
    others.length > 0 && t(`agree.${what}`, { names: namesOf(others, names), n: others.length });
  const unopposed = table.can_take_back && t(table.my_seats.length > 1 ? "agree.shared" : "agree.bots");
  const restart = () => {
    onClose();
    live.restartTurn();
  };

  if (confirming) {
    const resigning = confirming === "resign";
    return (
      <Confirm
        title={t("fatal")}
        action={resigning ? t("resign") : abandonLabel}
        onConfirm={() => (resigning ? live.track(resign(table.id, table.seat)) : live.propose("abandon"))}
        onClose={onClose}
      >
        {resigning ? (
          t("resign.warning", { name: names[table.seat] ?? "" })
        ) : (
          <>
            {t("abandon.warning")} {consent("abandon", abandon)}
          </>
        )}
      </Confirm>
    );
  }
  return (
    <Dialog title={t("menu")} class="paper table-menu" onClose={onClose}>
      <SeatList table={table} presence={live.presence.value} />
      {table.status === "playing" && table.my_seats.length > 0 && (
        <>
          <h3>{t("menu.mistakes")}</h3>
          <div class="buttons">
            {button(t("restart"), live.ready && table.can_undo, restart)}
            {ask("take-back", table.can_take_back, take_back)}
            {ask("take-back-turn", table.can_take_back, take_back)}
          </div>
          <p class="note">
            {t("ask.note")} {consent("take-back", take_back) || unopposed}
          </p>
        </>
      )}
      {(table.can_pause || table.can_abandon || table.can_resign) && (
        <>
          <h3>{t("menu.leaving")}</h3>
          <div class="buttons">
            {table.can_pause && ask("pause", true, pause)}
            {table.can_abandon && button(abandonLabel, true, () => setConfirming("abandon"))}
            {table.can_resign && button(t("resign"), true, () => setConfirming("resign"))}
          </div>
          {pause.length + abandon.length > 0 && (
            <p class="note">
              {consent("pause", pause)} {consent("abandon", abandon)}
            </p>
          )}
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
