import type { VNode } from "preact";
import { SPECTATOR } from "../api/types";
import { Icon, icons } from "../kit/icon";
import { ControlButton } from "./control-button";
import type { LiveTable } from "./live-table";
import { t } from "./messages";
import { Link } from "./router";
import { t as words } from "./table-messages";

/** The app’s own buttons in the prompt. Skip takes the place of the last, so that a second tap on it never lands on an answer. */
export function PlayControls({ live, onScores }: { live: LiveTable; onScores(): void }): VNode | null {
  const { director, ready } = live;
  const table = director.settled.value;
  if (director.busy.value) return <ControlButton icon={icons.skip} label={t("skip")} onClick={() => director.skip()} />;
  if (table.result)
    return (
      <button type="button" class="button primary" onClick={onScores}>
        {t("end.scores")}
      </button>
    );
  if (table.status === "over")
    return (
      <Link to={`/t/${table.id}/replay`} class="button">
        {t("end.replay")}
      </Link>
    );
  if (table.seat === SPECTATOR) return null;
  return (
    <>
      {ready && table.can_restart && (
        <button
          type="button"
          class="button restart"
          aria-label={words("restart")}
          title={words("restart")}
          onClick={() => live.undo("restart")}
        >
          <Icon path={icons.restart} />
        </button>
      )}
      <ControlButton
        icon={icons.undo}
        label={t("undo")}
        onClick={ready && table.can_undo ? () => live.undo("undo") : undefined}
      />
    </>
  );
}
