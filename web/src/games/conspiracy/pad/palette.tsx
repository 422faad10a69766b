import "./tools.css";
import type { VNode } from "preact";
import { Spot } from "../../../kit/board/spot";
import { CardGrid } from "../../../kit/pad/controls";
import { catalog, lordName } from "../catalog";
import { t } from "../messages/tool";
import { lordEffect } from "../pieces/card-text";
import { LordCard } from "../pieces/lord-card";
import type { Lord } from "../types";

interface PaletteProps {
  /** Every lord that is known to be somewhere. */
  inSight: Lord[];
  label?(name: string): string;
  /** Without it, nothing is lit. */
  onPick?(lord: Lord): void;
}

/** Each lord of the box, guild by guild, for as long as a copy of it is left. */
export function Palette({ inSight, label = (name) => name, onPick }: PaletteProps): VNode {
  return (
    <CardGrid class="lord-palette" label={t("palette")}>
      {catalog.lords.map(({ id, copies }) => {
        const left = inSight.filter((lord) => lord === id).length < copies;
        return (
          <Spot
            key={id}
            noHoverTip
            label={label(lordName(id))}
            notes={[left ? lordEffect(id) : t("palette.none")]}
            onPick={left && onPick ? () => onPick(id) : undefined}
          >
            <LordCard lord={id} />
          </Spot>
        );
      })}
    </CardGrid>
  );
}
