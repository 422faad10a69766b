import "./tools.css";
import type { VNode } from "preact";
import { Spot } from "../../kit/spot";
import { CardGrid } from "../../kit/tool-parts";
import { lordEffect } from "./card-text";
import { catalog, lordName } from "./catalog";
import { LordCard } from "./lord-card";
import { t } from "./tool-messages";
import type { Lord } from "./types";

interface PaletteProps {
  /** Every lord that is known to be somewhere. */
  inSight: Lord[];
  label?(name: string): string;
  onPick(lord: Lord): void;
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
            shy
            label={label(lordName(id))}
            notes={[left ? lordEffect(id) : t("palette.none")]}
            onPick={left ? () => onPick(id) : undefined}
          >
            <LordCard lord={id} />
          </Spot>
        );
      })}
    </CardGrid>
  );
}
