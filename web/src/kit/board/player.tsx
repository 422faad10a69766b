import "./player.css";
import type { ComponentChildren, VNode } from "preact";
import type { Line } from "../game";
import type { Dictionary } from "../i18n/i18n";

/** Makes a game's lines for the log. Each message may use {name}, the side that the line is about. */
export function narrator<Key extends string>(t: Dictionary<Key>, names: string[]) {
  return (side: number | undefined, key: Key, values: Record<string, ComponentChildren> = {}): Line => ({
    side,
    text: t.rich(key, { ...values, name: side !== undefined && <PlayerName side={side} name={names[side] ?? ""} /> }),
  });
}

/** A side's name, in that side's colour wherever it appears. */
export function PlayerName({ side, name }: { side: number; name: string }): VNode {
  return <bdi class={`player-name side-${side}`}>{name}</bdi>;
}
