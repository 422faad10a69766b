import "./side.css";
import type { ComponentChildren, VNode } from "preact";
import { formatPoints } from "../../../../kit/board/cards";
import { withVerb } from "../../../../kit/board/context";
import { PanelHead, SidePanel, Unfold } from "../../../../kit/board/panel";
import { Spot } from "../../../../kit/board/spot";
import { Icon } from "../../../../kit/ui/icon";
import { cardFace, nameOf } from "../../catalog";
import { t } from "../../messages/board";
import { t as cards } from "../../messages/card";
import { allyName, cardNotes } from "../../pieces/card-text";
import { signs } from "../../pieces/emblems";
import { AllyChip, Medal, Sign } from "../../pieces/pieces";
import { partsOf } from "../../score";
import type { Offer, Player } from "../../types";
import { anchors, offerOn, playing, useBoard } from "../context";
import { TileSpot } from "../places";
import { Hand } from "./hand";

interface SideProps {
  side: number;
  player: Player;
}

/** The viewer’s own panel, or a rival’s, which a phone folds to its name and main counts. */
export function Side({ side, player, own }: SideProps & { own?: boolean }): VNode {
  const { view, names } = useBoard();
  return (
    <SidePanel side={side} onTurn={view.turn === side} class={`ab-side ${own ? "own" : "ab-rival"}`}>
      <Holdings side={side} player={player} />
      {!own && (
        <Unfold title={names[side] ?? ""} class="ab-water">
          <Holdings side={side} player={player} />
        </Unfold>
      )}
    </SidePanel>
  );
}

function Holdings({ side, player }: SideProps): VNode {
  const board = useBoard();
  const { view, seat } = board;
  const breakdown = partsOf(view).map((part) => `${t(`part.${part}`)} · ${player.score[part]}`);
  const executing = view.question?.step === "executioner-loss" && side === seat;
  return (
    <>
      <PanelHead board={board} side={side}>
        <Stats side={side} player={player} />
        <Spot
          label={t("total", { n: player.total })}
          notes={[...breakdown, ...(view.question ? [t("total.note")] : [])]}
          class="total"
        >
          {formatPoints(player.total)}
        </Spot>
      </PanelHead>
      {side === seat && <Hand player={player} />}
      {side !== seat && player.hand.length > 0 && (
        <p class="ab-open-hand">
          <Icon path={signs.hand} />
          {player.hand.map((ally, i) => (
            <AllyChip key={i} ally={ally} />
          ))}
        </p>
      )}
      <div class="ab-estate">
        {player.free.map((id) => (
          <Owned key={id} id={id} player={player} />
        ))}
        {player.buried.map((id) => (
          <Owned key={id} id={id} player={player} tucked />
        ))}
        {player.locations.map((tile) => (
          <div key={tile.location} class="ab-domain">
            <TileSpot tile={tile} />
            {tile.under.map((id) => (
              <Owned key={id} id={id} player={player} tucked />
            ))}
          </div>
        ))}
        {player.free.length + player.locations.length === 0 && <p>{t("estate.none")}</p>}
        <div class="ab-federated" data-anchor={anchors.goods(side, "federated")}>
          {player.federated.map((ally, i) => (
            <Spot
              key={i}
              label={allyName(ally)}
              notes={[t("federated.note")]}
              {...playing(board, executing && player.federated.indexOf(ally) === i ? offerOn(board, ally, "discard") : undefined)}
            >
              <AllyChip ally={ally} />
            </Spot>
          ))}
        </div>
      </div>
    </>
  );
}

function Owned({ id, player, tucked }: { id: string; player: Player; tucked?: boolean }): VNode {
  const board = useBoard();
  const state = tucked ? "tucked" : player.disabled.includes(id) ? "disabled" : player.used.includes(id) ? "used" : undefined;
  return (
    <Spot
      label={nameOf(cardFace(board.view, id))}
      notes={[...(state ? [t(`state.${state}`)] : []), ...cardNotes(board.view, id)]}
      class={state && `ab-${state}`}
      {...playing(board, offerOn(board, id, "use", "tuck", "choose"))}
    >
      <Medal id={id} tucked={tucked} />
    </Spot>
  );
}

function Stats({ side, player }: SideProps): VNode {
  const board = useBoard();
  const { view, seat, selection, setSelection } = board;
  const { tokens, score, faces } = player;
  const mine = side === seat;
  const active = player.free.filter((id) => !player.disabled.includes(id)).map((id) => cardFace(view, id));
  const lordKeys = active.reduce((sum, { guild, keys }) => sum + (guild ? keys : 0), 0);
  const recruited = player.free.length + player.buried.length + player.locations.flatMap(({ under }) => under).length;
  const stat = (
    kind: "pearls" | "keys" | "nebulis" | "wounds" | "allies" | "tokens",
    n: number,
    sign: ComponentChildren,
    notes: string[] = [],
    offer?: Offer,
  ) => (
    <Spot label={cards(`good.${kind}`, { n })} notes={[t(`stat.${kind}`), ...notes]} class="stat" {...playing(board, offer)}>
      <span data-anchor={kind === "allies" ? anchors.hand(side) : anchors.goods(side, kind)}>{sign}</span>
      {n}
    </Spot>
  );
  const canPost =
    mine && view.question?.step === "turn" && withVerb(board, "reserve", "reserve-stack", "reserve-location").length > 0;
  const backs = view.border ? [t("tokens.backs", tokens)] : [];
  return (
    <div class="stats">
      {stat("pearls", player.pearls, <Sign of="pearls" />, player.purchases > 0 ? [t("bought")] : [])}
      {stat(
        "keys",
        player.keys + lordKeys,
        <Sign of="keys" />,
        [t("keys.parts", { tokens: player.keys, lords: lordKeys })],
        mine ? withVerb(board, "spend-key")[0] : undefined,
      )}
      <Spot label={t("recruited", { n: recruited })} notes={[t("recruited.note")]} class="stat">
        <Icon path={signs.lord} />
        {recruited}
      </Spot>
      {stat("allies", player.hand_size, <Icon path={signs.hand} />)}
      {stat("tokens", tokens.base + tokens.leviathan, <Icon path={signs.monster} />, [
        ...backs,
        ...faces.map((token) => cards(`token.${token}`)),
      ])}
      {view.sets.includes("kraken") && stat("nebulis", player.nebulis, <Sign of="nebulis" />)}
      {view.border && stat("wounds", player.wounds, <Sign of="wounds" />, [t("kills", { n: player.kills })])}
      {score.kraken !== 0 && (
        <Spot label={t("part.kraken")} notes={[t("kraken.note")]} class="stat ab-figure">
          <Icon path={signs.kraken} />
        </Spot>
      )}
      {score.scourge !== 0 && (
        <Spot label={t("part.scourge")} notes={[t("scourge.note"), t("kills", { n: player.kills })]} class="stat ab-figure">
          <Icon path={signs.scourge} />
        </Spot>
      )}
      {player.sentinels > 0 && (
        <Spot
          label={t("sentinels", { n: player.sentinels })}
          notes={[t("sentinels.note")]}
          class="stat"
          selected={(mine && selection.posting) || undefined}
          onPick={canPost ? () => setSelection({ posting: !selection.posting }) : undefined}
        >
          <Icon path={signs.sentinel} />
          {player.sentinels}
        </Spot>
      )}
    </div>
  );
}
