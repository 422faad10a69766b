import type { VNode } from "preact";
import { Spot } from "../../../kit/board/spot";
import { Icon } from "../../../kit/ui/icon";
import { t } from "../messages/board";
import { Pips } from "../pieces/cards";
import { signs } from "../pieces/emblems";
import { namesOf } from "../pieces/explain";
import { TokenArt } from "../pieces/token";
import type { Token } from "../types";
import { useBoard } from "./context";

/** A count of tokens that are off the board, with the latest few. */
export function TokenCount({ icon, label, tokens }: { icon: string; label: string; tokens: Token[] }): VNode {
  return (
    <Spot class="tw-heap" label={label} notes={tokens.length > 0 ? [namesOf(tokens)] : []}>
      <Icon path={icon} /> <b>{tokens.length}</b>
      <span class="tw-heap-tokens">
        {tokens.slice(-4).map((token, i) => (
          <TokenArt key={i} token={token} />
        ))}
      </span>
    </Spot>
  );
}

/** The counts that belong to nobody: action points, turns without progress, the discard. */
export function Tallies(): VNode {
  const { view, seat, names, events, peek } = useBoard();
  const played = events.findLast(({ type }) => type === "card-played" || type === "turn-began");
  const peekLabel = t("peek", { name: names[seat] ?? "" });
  const setUp = view.turn.number === 0;
  return (
    <header class="tw-tallies">
      {setUp && <span class="tw-phase">{t("set-up")}</span>}
      {!setUp && (
        <Spot class={`tw-heap tw-ap side-${view.turn.seat}`} label={t("ap", { n: view.ap })}>
          <span class="tw-ap-name">{t("ap.short")}</span> <b>{view.ap}</b>{" "}
          <Pips lit={view.ap} of={played?.type === "card-played" ? played.ap : 0} />
        </Spot>
      )}
      {peek && (
        <button type="button" class="tool" aria-pressed={peek.on} aria-label={peekLabel} title={peekLabel} onClick={peek.toggle}>
          <Icon path={signs.peek} />
        </button>
      )}
      {!setUp && (
        <>
          <Spot class="tw-heap" label={t("idle", { n: view.idle, limit: view.idle_limit })} notes={[t("idle.note")]}>
            <Icon path={signs.idle} /> <b>{`${view.idle}/${view.idle_limit}`}</b>
          </Spot>
          <TokenCount icon={signs.discard} label={t("discard", { n: view.discard.length })} tokens={view.discard} />
        </>
      )}
    </header>
  );
}
