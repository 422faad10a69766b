import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useAttention } from "./attention";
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
  const afresh = () => setSittings((n) => n + 1);
  if (!value) return <Pending error={error} />;
  return <Connected {...value} onJoin={(name) => joinTable(id, name).finally(afresh)} onEstranged={afresh} />;
}

interface ConnectedProps {
  snapshot: Snapshot;
  game: LoadedGame;
  onJoin: (name: string) => Promise<unknown>;
  onEstranged: () => void;
}

function Connected({ snapshot, game, onJoin, onEstranged }: ConnectedProps): VNode {
  const live = useMemo(() => new LiveTable(snapshot, game.module, onEstranged), [snapshot]);
  useEffect(() => () => live.close(), [live]);
  useAttention(live);
  const table = live.director.settled.value;
  return (
    <>
      {table.view === null ? <WaitingRoom live={live} game={game.entry} onJoin={onJoin} /> : <Play live={live} game={game} />}
      {!live.online.value && (
        <p class="offline" role="status">
          {t("offline")}
        </p>
      )}
    </>
  );
}
