import type { VNode } from "preact";
import { withVerb } from "../../../kit/board/context";
import { Spot } from "../../../kit/board/spot";
import { listOf } from "../../../kit/i18n/i18n";
import { Icon } from "../../../kit/ui/icon";
import { legendName } from "../catalog";
import { t } from "../messages/board";
import { LegendCard } from "../pieces/card";
import { legendNotes } from "../pieces/card-text";
import { signs } from "../pieces/emblems";
import { anchors } from "./animate";
import { drafted, useBoard } from "./context";

/** The legends on offer: lit when they can be claimed, and marked when the move being weighed would meet them. */
export function River(): VNode {
  const board = useBoard();
  const { view, names } = board;
  const nearly = (board.aimed ?? drafted(board))?.detail.meets ?? [];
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
          const offer = withVerb(board, "claim").find(({ detail }) => detail.legend === entry.legend);
          const met = entry.met_by.map((seat) => names[seat] ?? "");
          return (
            <Spot
              key={entry.legend}
              class={nearly.includes(entry.legend) ? "dk-nearly" : ""}
              label={legendName(entry.legend)}
              notes={[...legendNotes(entry), ...(met.length > 0 ? [t("river.met", { names: listOf(met) })] : [])]}
              move={offer?.move}
              final={offer?.final}
              onPick={offer && (() => board.play(offer))}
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
