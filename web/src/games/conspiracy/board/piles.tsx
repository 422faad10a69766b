import "./market.css";
import type { VNode } from "preact";
import { stacked } from "../../../kit/board/cards";
import { Icon } from "../../../kit/ui/icon";
import { lordName } from "../catalog";
import { t } from "../messages/board";
import { t as cardText } from "../messages/card";
import { guildSymbols } from "../pieces/emblems";
import { LordCard } from "../pieces/lord-card";
import { anchors } from "./animate";
import { Choice } from "./choice";
import { offered, useBoard } from "./context";

/** The five piles, fanned so that every card shows. */
export function Piles(): VNode {
  const board = useBoard();
  return (
    <section class="piles panel" aria-label={t("piles")}>
      <h2>{t("piles")}</h2>
      <div class="piles-row">
        {board.view.guilds.map(({ colour, pile }) => (
          <Choice
            key={colour}
            class={`pile guild-${colour}`}
            label={t("pile", { guild: cardText(`guild.${colour}`) })}
            notes={[pile.length > 0 ? `${pile.map(lordName).join(", ")}.` : t("pile.empty"), t("pile.note")]}
            offer={offered(board, { verb: "take-pile", colour })}
          >
            {stacked(pile).map(([lord, copies]) => (
              <span key={lord} class="pile-card">
                <LordCard lord={lord} copies={copies} anchor={anchors.pile(lord)} />
              </span>
            ))}
            {pile.length === 0 && (
              <span class="pile-empty">
                <Icon path={guildSymbols[colour]} />
              </span>
            )}
            {pile.length > 1 && <b class="count">{pile.length}</b>}
          </Choice>
        ))}
      </div>
    </section>
  );
}
