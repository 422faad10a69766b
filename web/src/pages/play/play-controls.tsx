import type { VNode } from "preact";
import { SPECTATOR } from "../../api/types";
import { Icon, icons } from "../../kit/ui/icon";
import { t as app } from "../../shell/messages";
import { ControlButton } from "../../table/control-button";
import type { LiveTable } from "./live-table";
import { t } from "./messages";

interface PlayControlsProps {
  live: LiveTable;
  names: string[];
  onScores(): void;
  onUndo(): void;
}

/** The app’s own buttons in the prompt. Skip takes the place of the last, so that a second tap on it never lands on an answer. */
export function PlayControls({ live, names, onScores, onUndo }: PlayControlsProps): VNode | null {
  const { animator, ready } = live;
  const table = animator.settled.value;
  if (animator.busy.value) return <ControlButton icon={icons.skip} label={app("skip")} onClick={() => animator.skip()} />;
  if (table.result)
    return (
      <button type="button" class="button primary" onClick={onScores}>
        {t("end.scores")}
      </button>
    );
  if (table.status === "over")
    return (
      <a href={`/t/${table.id}/replay`} class="button">
        {t("end.replay")}
      </a>
    );
  if (table.seat === SPECTATOR) return null;
  const other = table.can_undo ? live.otherMover : undefined;
  const undo = other === undefined ? t("undo") : t("undo.of", { name: names[other] ?? "" });
  return (
    <>
      {ready && table.can_restart && other === undefined && (
        <button
          type="button"
          class="button restart"
          aria-label={t("restart")}
          title={t("restart")}
          onClick={() => live.restartTurn()}
        >
          <Icon path={icons.restart} />
        </button>
      )}
      <ControlButton icon={icons.undo} label={undo} text={t("undo")} onClick={ready && table.can_undo ? onUndo : undefined} />
    </>
  );
}
