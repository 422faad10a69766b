import "./box.css";
import type { VNode } from "preact";
import type { OwnFile, Schemas } from "../../../api/types";
import type { BoxModule, BoxProps } from "../../../kit/box";
import { SaveBar, useDraft } from "../../../kit/ui/editor";
import { Stepper } from "../../../kit/ui/stepper";
import { legendName, setCatalog } from "../catalog";
import { t } from "../messages/box";
import { LegendCard } from "../pieces/card";
import type { Catalog, LegendView } from "../types";

type Inventory = Schemas["DrakoInventory"];

const fileOf = (legends: LegendView[]): OwnFile => ({
  name: "legends.txt",
  text: legends.map(({ legend, points }) => `${legend}: ${points}\n`).join(""),
});

const Legend = ({ legend }: { legend: LegendView }): VNode => (
  <div class="dk-box-legend">
    <LegendCard {...legend} />
  </div>
);

function Overview({ inventory, files, save, play }: BoxProps<Inventory>): VNode {
  const draft = useDraft("drako.legends", inventory.legends);
  // A value left alone stays ours, unless all are saved as they stand.
  const entered = draft.value.filter(({ own }) => own);
  return (
    <>
      <p class="note">{t("lead")}</p>
      <div class="dk-box dk-parchment">
        {draft.value.map((legend, i) => (
          <div key={legend.legend}>
            <Legend legend={legend} />
            <Stepper
              label={legendName(legend.legend)}
              value={legend.points}
              most={inventory.most_points}
              onChange={(points) => draft.set(draft.value.with(i, { ...legend, points, own: true }), legend.legend)}
            />
          </div>
        ))}
      </div>
      {files.length > 0 && !draft.undo ? (
        <div class="buttons">
          <button type="button" class="button primary" onClick={() => play({ legends: "on" })}>
            {t("play")}
          </button>
        </div>
      ) : (
        <SaveBar draft={draft} save={() => save([fileOf(entered.length > 0 ? entered : draft.value)])} />
      )}
    </>
  );
}

export const box: BoxModule<Inventory, Catalog> = {
  setCatalog,
  Overview,
  Preview: ({ inventory }) => (
    <div class="dk-box dk-parchment">
      {inventory.legends.map((legend) => (
        <Legend key={legend.legend} legend={legend} />
      ))}
    </div>
  ),
  sole: ({ legends }) => fileOf(legends),
};
