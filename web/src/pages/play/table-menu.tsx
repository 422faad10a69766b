import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { resign } from "../../api/tables";
import type { Topic } from "../../api/types";
import type { GameEntry } from "../../kit/game";
import { Confirm } from "../../kit/ui/confirm";
import { Dialog } from "../../kit/ui/dialog";
import { t as app } from "../../shell/messages";
import { movesSinceLastOf } from "../../table/log/entries";
import { mySeats, namesOf } from "../../table/seats";
import { SameDealButton, SendDealButton } from "./deal/deal-buttons";
import { t as dealText } from "./deal/messages";
import { RenameTable } from "./hosting/change-table";
import { t as hosting } from "./hosting/messages";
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

type CommandName = Topic | "restart" | "resign";

interface Command {
  label: string;
  /** If there is one, the command waits for a confirmation. */
  warning?: string | false;
  run: () => void;
}

/** Who is at the table, with what settings, and all that a player can do to the game other than play it. */
export function TableMenu({ live, game, names, onClose }: TableMenuProps): VNode {
  const table = live.latest.value;
  const [confirming, setConfirming] = useState<CommandName>();
  const [renaming, setRenaming] = useState(false);
  const { take_back = [], pause = [], abandon = [] } = table.must_agree ?? {};
  const consent = (what: "take-back" | "pause" | "abandon", others: number[]) =>
    others.length > 0 && t(`agree.${what}`, { names: namesOf(others, names), n: others.length });
  const shared = mySeats(table).length > 1;
  const unopposed = table.can_take_back && t(shared ? "agree.shared" : "agree.bots");
  const erased = movesSinceLastOf(live.animator.log.value, mySeats(table));
  const mover = { name: names[erased[0]?.seat ?? table.seat] ?? "" };
  const authors = namesOf([...new Set(erased.map(({ seat }) => seat))], names);
  const othersTurn = live.otherMover !== undefined && table.can_undo;
  // A take-back that others must accept tells them what it erases. One that is done at once must say so here.
  const atOnce = take_back.length === 0;
  const commands: Record<CommandName, Command> = {
    restart: {
      label: othersTurn ? t("restart.of", mover) : t("restart"),
      warning: othersTurn && t("restart.warning", mover),
      run: () => live.restartTurn(),
    },
    "take-back": {
      label: shared && erased.length > 0 ? t("ask.take-back.of", mover) : t("ask.take-back"),
      warning: atOnce && erased.length > 0 && t("proposal.erases", { n: erased.length, names: authors }),
      run: () => live.propose("take-back"),
    },
    "take-back-turn": {
      label: t(shared ? "ask.take-back-turn.shared" : "ask.take-back-turn"),
      warning: atOnce && t("take-back-turn.warning"),
      run: () => live.propose("take-back-turn"),
    },
    pause: { label: t("ask.pause", { alone: pause.length === 0 }), run: () => live.propose("pause") },
    abandon: {
      label: t("ask.abandon", { alone: abandon.length === 0 }),
      warning: `${t("abandon.warning")} ${consent("abandon", abandon) || ""}`,
      run: () => live.propose("abandon"),
    },
    resign: {
      label: t("resign"),
      warning: t("resign.warning", { name: names[table.seat] ?? "" }),
      run: () => live.track(resign(table.id, table.seat)),
    },
  };
  const button = (name: CommandName, enabled: boolean | undefined) => {
    const { label, warning, run } = commands[name];
    const choose = () => {
      if (warning) return setConfirming(name);
      onClose();
      run();
    };
    return (
      <button type="button" class="button" disabled={!enabled} onClick={choose}>
        {label}
      </button>
    );
  };

  if (renaming) return <RenameTable live={live} onClose={onClose} />;
  if (confirming) {
    const { label, warning, run } = commands[confirming];
    return (
      <Confirm title={t("fatal")} action={label} onConfirm={run} onClose={onClose}>
        {warning}
      </Confirm>
    );
  }
  return (
    <Dialog title={t("menu")} class="paper table-menu" onClose={onClose}>
      {table.name && <h3 class="table-name">{table.name}</h3>}
      <SeatList table={table} presence={live.presence.value} />
      {table.status === "playing" && table.my_seats.length > 0 && (
        <>
          <h3>{t("menu.mistakes")}</h3>
          <div class="buttons">
            {button("restart", live.ready && table.can_undo)}
            {!table.club?.league && button("take-back", table.can_take_back)}
            {!table.club?.league && button("take-back-turn", table.can_take_back)}
          </div>
          <p class="note">
            {t(table.club?.league ? "ask.note.league" : "ask.note")} {consent("take-back", take_back) || unopposed}
          </p>
        </>
      )}
      {(table.can_pause || table.can_abandon || table.can_resign) && (
        <>
          <h3>{t("menu.leaving")}</h3>
          <div class="buttons">
            {table.can_pause && button("pause", true)}
            {table.can_abandon && button("abandon", true)}
            {table.can_resign && button("resign", true)}
          </div>
          {pause.length + abandon.length > 0 && (
            <p class="note">
              {consent("pause", pause)} {consent("abandon", abandon)}
            </p>
          )}
        </>
      )}
      {table.status === "over" && table.deal && (
        <>
          <h3>{dealText("deal")}</h3>
          <div class="buttons">
            <SameDealButton table={table} />
            <SendDealButton table={table} />
          </div>
        </>
      )}
      <h3>{t("wait.settings")}</h3>
      <TableSettings table={table} game={game} />
      {table.can_configure && (
        <button type="button" class="button" onClick={() => setRenaming(true)}>
          {hosting("rename")}
        </button>
      )}
      {table.club?.league && (
        <a href={`/league/${table.club.league}`} class="button">
          {t("club.league")}
        </a>
      )}
      <a href={`/t/${table.id}/replay?step=${table.seq}`} class="button">
        {table.status === "over" ? t("end.replay") : t("menu.replay")}
      </a>
      {(table.can_analyse || table.status === "over") && (
        <a href={`/t/${table.id}/analysis`} class="button">
          {app("analysis")}
        </a>
      )}
      {table.can_analyse && <p class="note">{t("menu.analysis")}</p>}
    </Dialog>
  );
}
