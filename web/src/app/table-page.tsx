import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { fetchSnapshot, type Snapshot } from "./connection";
import { joinTable, loadMe } from "./guest";
import { LiveTable } from "./live-table";
import { type LoadedGame, loadGame } from "./load-game";
import { Pending, useLoaded } from "./loading";
import { t } from "./messages";
import { Play } from "./play";
import { WaitingRoom } from "./waiting-room";

export function TablePage({ id }: { id: string }): VNode {
  // Sitting down changes who this browser is to the table, so it starts afresh.
  const [sittings, setSittings] = useState(0);
  const { value, error } = useLoaded(async () => {
    const [snapshot] = await Promise.all([fetchSnapshot(id), loadMe()]);
    return { snapshot, game: await loadGame(snapshot.table.game) };
  }, [sittings]);
  if (!value) return <Pending error={error} />;
  return <Connected {...value} onJoin={(name) => joinTable(id, name).finally(() => setSittings(sittings + 1))} />;
}

interface ConnectedProps {
  snapshot: Snapshot;
  game: LoadedGame;
  onJoin: (name: string) => Promise<unknown>;
}

function Connected({ snapshot, game, onJoin }: ConnectedProps): VNode {
  const live = useMemo(() => new LiveTable(snapshot, game.module), [snapshot]);
  useEffect(() => () => live.close(), [live]);
  const table = live.director.settled.value;
  return (
    <>
      {table.status === "waiting" ? (
        <WaitingRoom table={table} game={game.entry} onJoin={onJoin} />
      ) : (
        <Play live={live} game={game} />
      )}
      {!live.online.value && (
        <p class="offline" role="status">
          {t("offline")}
        </p>
      )}
    </>
  );
}
