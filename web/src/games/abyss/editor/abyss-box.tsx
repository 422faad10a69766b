import "./box.css";
import type { VNode } from "preact";
import type { BoxModule, BoxProps } from "../../../kit/box";
import { setCatalog } from "../catalog";
import { t } from "../messages/box";
import { outcastText } from "../pieces/card-text";
import { CardArt } from "../pieces/pieces";
import type { Catalog, OutcastFace } from "../types";
import { fileOf, type Inventory } from "./outcast-file";
import { OutcastForm } from "./outcast-form";

const Proof = ({ face }: { face: OutcastFace }): VNode => (
  <>
    <span class="ab-proof">
      <CardArt face={face.card} text={outcastText(face)} />
    </span>
    <small class={face.house ? undefined : "ab-yours"}>{t(face.house ? "ours" : "yours")}</small>
  </>
);

function Overview({ inventory: { outcasts, most_cards }, open, paste, play }: BoxProps<Inventory>): VNode {
  const own = outcasts.filter(({ house }) => !house).length;
  return (
    <>
      <p class="note">
        {t("lead")} {own > 0 && <b>{t("count", { n: own, of: outcasts.length })}</b>}
      </p>
      <div class="buttons">
        {own > 0 && (
          <button type="button" class="button primary" onClick={() => play({ "de-profundis": "on" })}>
            {t("play")}
          </button>
        )}
        <button type="button" class="button" onClick={paste}>
          {t("spreadsheet")}
        </button>
      </div>
      <div class="ab-proofs inlay ab-water">
        {outcasts.map((face, i) => (
          <button key={face.card.id} type="button" onClick={() => open(String(i + 1))}>
            <Proof face={face} />
          </button>
        ))}
      </div>
      {outcasts.length < most_cards && (
        <div class="buttons">
          <button type="button" class="button" onClick={() => open(String(outcasts.length + 1))}>
            {t("add")}
          </button>
        </div>
      )}
    </>
  );
}

export const box: BoxModule<Inventory, Catalog> = {
  setCatalog,
  Overview,
  Editor: OutcastForm,
  Preview: ({ inventory }) => (
    <div class="ab-proofs inlay ab-water">
      {inventory.outcasts.map((face) => (
        <div key={face.card.id}>
          <Proof face={face} />
        </div>
      ))}
    </div>
  ),
  sole: (inventory) => fileOf(inventory.outcasts, inventory),
};
