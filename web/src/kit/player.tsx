import "./player.css";
import type { VNode } from "preact";

/** A side's name, in that side's colour wherever it appears. */
export function PlayerName({ side, name }: { side: number; name: string }): VNode {
  return <bdi class={`player-name side-${side}`}>{name}</bdi>;
}
