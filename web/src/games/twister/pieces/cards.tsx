import type { VNode } from "preact";
import { Spot } from "../../../kit/board/spot";
import { Icon } from "../../../kit/ui/icon";
import { t } from "../messages/board";
import type { Offer } from "../types";
import { signs } from "./emblems";

interface CardProps {
  kind: "action" | "combat";
  value: number;
  copies?: number;
  note?: string;
  offer?: Offer;
  play?(offer: Offer): void;
}

/** An Action or Combat card, which may be played if it has an offer. */
export function Card({ kind, value, copies = 1, note, offer, play }: CardProps): VNode {
  return (
    <Spot
      class={`tw-card tw-card-${kind}`}
      label={t(`card.${kind}`, { n: value })}
      notes={note ? [note] : []}
      move={offer?.move}
      onPick={offer && (() => play?.(offer))}
    >
      <b>{kind === "combat" ? `+${value}` : value}</b>
      {kind === "combat" ? <Icon path={signs.combat} /> : <Pips lit={value} />}
      {copies > 1 && <span class="count">×{copies}</span>}
    </Spot>
  );
}

/** Action points: those left, among those that there were. */
export function Pips({ lit, of = lit }: { lit: number; of?: number }): VNode {
  return (
    <span class="tw-pips">
      {Array.from({ length: Math.max(lit, of) }, (_, i) => (
        <i key={i} class={i < lit ? "tw-pip-lit" : undefined} />
      ))}
    </span>
  );
}
