import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { hostOf } from "../../api/hosts";
import { standingIn } from "../../api/network";
import { isRefusal, isUnreachable } from "../../api/refusal";
import { joinTable } from "../../api/tables";
import { ensureGuest } from "../../shell/guest";
import type { LoadedGame } from "../../shell/load-game";
import { Pending, useLoaded } from "../../shell/loading";
import { holdVersion } from "../../shell/offline/game-lock";
import { dropLastBoard, keepLastBoard } from "../../shell/offline/last-board";
import { ConnectionStatus } from "./connection-status";
import { LiveTable } from "./live-table";
import { loadFromDevice, loadFromServer, type OpenedTable } from "./load-table";
import { t } from "./messages";
import { Play } from "./play";
import { useRememberedLists } from "./remembered-lists";
import { useTurnAlerts } from "./turn-alerts";
import { WaitingTable } from "./waiting-table";

export function TablePage({ id }: { id: string }): VNode {
  // Sitting down changes who this browser is to the table, so everything is loaded again.
  const [loads, setLoads] = useState(0);
  // A game on the device asks nothing of the server, whose line may hang.
  const onDevice = hostOf(id) === "device";
  useEffect(() => (onDevice ? holdVersion() : undefined), [onDevice]);
  const { value, error } = useLoaded(() => (onDevice ? loadFromDevice(id) : loadFromServer(id)), [loads]);
  const reload = () => setLoads((n) => n + 1);
  if (!value && !onDevice && standingIn.value && isUnreachable(error)) return <Pending message={t("server.waiting")} />;
  if (!value) return <Pending error={error} />;
  return (
    <Connected
      {...value}
      onJoin={(name, seq) =>
        ensureGuest(name)
          .then(() => joinTable(id, seq))
          .finally(reload)
      }
      onSeatsChanged={reload}
    />
  );
}

interface ConnectedProps extends OpenedTable {
  onJoin: (name: string, seq: number) => Promise<unknown>;
  onSeatsChanged: () => void;
}

function Connected({ loaded, game, onJoin, onSeatsChanged }: ConnectedProps): VNode {
  const live = useMemo(() => new LiveTable(loaded, game.module, onSeatsChanged), [loaded]);
  useEffect(() => () => live.close(), [live]);
  useTurnAlerts(live);
  useLastBoard(live, game);
  useRememberedLists(live.latest.value);
  const table = live.animator.settled.value;
  if (isRefusal(live.failure.value?.error, "no-table")) return <Pending message={t("deleted")} />;
  return (
    <>
      {table.view === null ? <WaitingTable live={live} game={game.entry} onJoin={onJoin} /> : <Play live={live} game={game} />}
      <ConnectionStatus live={live} />
    </>
  );
}

/** Keeps a board of the device for as long as it waits for the player. One with clocks would show the wrong time. */
function useLastBoard(live: LiveTable, { catalog }: LoadedGame): void {
  const table = live.latest.value;
  const log = live.animator.log.value;
  const isShown = live.ready && live.animator.settled.value.seq === table.seq;
  const waits = isShown && table.moves.length > 0 && !table.clocks && !live.failure.value;
  useEffect(() => {
    if (hostOf(table.id) !== "device") return;
    if (waits) keepLastBoard({ table, log, catalog });
    else dropLastBoard(table);
  }, [table, waits]);
}
