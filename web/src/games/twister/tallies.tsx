import type { VNode } from "preact";
import { Icon } from "../../kit/icon";
import { Spot } from "../../kit/spot";
import { Pips } from "./cards";
import { signs } from "./emblems";
import { namesOf } from "./explain";
import { t } from "./messages";
import { useScene } from "./scene";
import { TokenArt } from "./token";
import type { Token } from "./types";

/** A count of tokens that are off the board, with the latest few. */
export function Heap({ icon, label, tokens }: { icon: string; label: string; tokens: Token[] }): VNode {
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
  const { view, events, peek } = useScene();
  const played = events.findLast(({ type }) => type === "card-played" || type === "turn-began");
  const setUp = view.turn.number === 0;
  return (
    <header class="tw-tallies">
      {setUp && <span class="tw-phase">{t("set-up")}</span>}
      {!setUp && (
        <Spot class={`tw-heap tw-ap side-${view.turn.seat}`} label={t("ap", { n: view.ap })}>
          <span>{t("ap.short")}</span> <b>{view.ap}</b> <Pips lit={view.ap} of={played?.type === "card-played" ? played.ap : 0} />
        </Spot>
      )}
      {peek && (
        <button type="button" class="tool" aria-pressed={peek.on} aria-label={t("peek")} title={t("peek")} onClick={peek.toggle}>
          <Icon path={signs.peek} />
        </button>
      )}
      {!setUp && (
        <>
          <Spot class="tw-heap" label={t("idle", { n: view.idle, limit: view.idle_limit })} notes={[t("idle.note")]}>
            <Icon path={signs.idle} /> <b>{`${view.idle}/${view.idle_limit}`}</b>
          </Spot>
          <Heap icon={signs.discard} label={t("discard", { n: view.discard.length })} tokens={view.discard} />
        </>
      )}
    </header>
  );
}
