import "./market.css";
import type { VNode } from "preact";
import { stacked } from "../../kit/cards";
import { Icon } from "../../kit/icon";
import { t as cardText } from "./card-messages";
import { lordName } from "./catalog";
import { Choice } from "./choice";
import { guildSymbols } from "./emblems";
import { LordCard } from "./lord-card";
import { t } from "./messages";
import { offered, useScene } from "./scene";
import { anchors } from "./stage";

/** The five piles, fanned so that every card shows. */
export function Piles(): VNode {
  const scene = useScene();
  return (
    <section class="piles panel" aria-label={t("piles")}>
      <h2>{t("piles")}</h2>
      <div class="piles-row">
        {scene.view.guilds.map(({ colour, pile }) => (
          <Choice
            key={colour}
            class={`pile guild-${colour}`}
            label={t("pile", { guild: cardText(`guild.${colour}`) })}
            notes={[pile.length > 0 ? `${pile.map(lordName).join(", ")}.` : t("pile.empty"), t("pile.note")]}
            offer={offered(scene, { verb: "take-pile", colour })}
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
