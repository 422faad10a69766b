import type { VNode } from "preact";
import { listOf } from "../../kit/i18n";
import { Icon } from "../../kit/icon";
import { withVerb } from "../../kit/scene";
import { Spot } from "../../kit/spot";
import { LegendCard } from "./card";
import { legendNotes } from "./card-text";
import { legendName } from "./catalog";
import { signs } from "./emblems";
import { t } from "./messages";
import { drafted, useScene } from "./scene";
import { anchors } from "./stage";

/** The legends on offer: lit when they can be claimed, and marked when the move being weighed would meet them. */
export function River(): VNode {
  const scene = useScene();
  const { view, names } = scene;
  const nearly = (scene.aimed ?? drafted(scene))?.detail.meets ?? [];
  return (
    <section class="dk-river panel" aria-label={t("river")}>
      <header>
        <h2>{t("river")}</h2>
        <Spot label={t("river.deck", { n: view.legend_deck })} notes={[t("river.note")]}>
          <span data-anchor={anchors.legendDeck}>
            <Icon path={signs.legend} /> {view.legend_deck}
          </span>
        </Spot>
      </header>
      <div>
        {view.river.map((entry) => {
          const offer = withVerb(scene, "claim").find(({ detail }) => detail.legend === entry.legend);
          const met = entry.met_by.map((seat) => names[seat] ?? "");
          return (
            <Spot
              key={entry.legend}
              class={nearly.includes(entry.legend) ? "dk-nearly" : ""}
              label={legendName(entry.legend)}
              notes={[...legendNotes(entry), ...(met.length > 0 ? [t("river.met", { names: listOf(met) })] : [])]}
              move={offer?.move}
              final={offer?.final}
              onPick={offer && (() => scene.play(offer))}
            >
              <LegendCard {...entry} anchor={anchors.legend(entry.legend)} />
              <span class="dk-met">
                {entry.met_by.map((seat) => (
                  <b key={seat} class={`side-${seat}`}>
                    {[...(names[seat] ?? "")][0]}
                  </b>
                ))}
              </span>
            </Spot>
          );
        })}
      </div>
    </section>
  );
}
