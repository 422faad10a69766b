import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../kit/dialog";
import { t } from "./messages";
import { Holdings } from "./places";
import { Pyramid } from "./pyramid";
import { useScene } from "./scene";
import { OpponentCard, ReplayToken } from "./solo";
import { Breakdown, type SideProps, Standing } from "./standing";
import { HUMAN, type View } from "./types";

const onTurn = (view: View, side: number) => (view.turn === side && view.decision !== "over" ? "on-turn" : "");

function LargeChamber({ side, chamber }: SideProps): VNode {
  const { view } = useScene();
  return (
    <div class="fit">
      <div class="chamber">
        <Pyramid side={side} chamber={chamber} />
        <Breakdown side={side} chamber={chamber} />
        {view.solo && side === HUMAN && <ReplayToken solo={view.solo} />}
      </div>
    </div>
  );
}

/** The chamber in the middle of the board: the viewer's own. */
export function OwnSide({ side, chamber }: SideProps): VNode {
  const { view, names } = useScene();
  return (
    <section
      class={`own panel side-${side} ${onTurn(view, side)}`}
      aria-label={t(view.solo && side !== HUMAN ? "chamber.enlarged" : "chamber", { name: names[side] ?? "" })}
    >
      <Standing side={side} chamber={chamber} />
      <LargeChamber side={side} chamber={chamber} />
    </section>
  );
}

/** Another side's chamber, small, which opens large on a tap. */
export function RivalSide({ side, chamber }: SideProps): VNode {
  const { view, names } = useScene();
  const [open, setOpen] = useState(false);
  const name = names[side] ?? "";
  return (
    <section class={`rival panel side-${side} ${onTurn(view, side)}`} aria-label={t("chamber", { name })}>
      <Standing side={side} chamber={chamber} />
      {view.solo && <OpponentCard solo={view.solo} />}
      <div class="fit">
        <button type="button" class="chamber" aria-label={t("chamber.enlarge", { name })} onClick={() => setOpen(true)}>
          <span aria-hidden="true">
            <Pyramid side={side} chamber={chamber} still />
          </span>
        </button>
      </div>
      {view.chambers.length === 2 && (
        <div class="rival-details">
          <Breakdown side={side} chamber={chamber} />
          <Holdings chamber={chamber} name={name} />
        </div>
      )}
      {open && (
        <Dialog title={t("chamber", { name })} class="sea enlarged" onClose={() => setOpen(false)}>
          <Standing side={side} chamber={chamber} />
          <LargeChamber side={side} chamber={chamber} />
          <Holdings chamber={chamber} name={name} />
        </Dialog>
      )}
    </section>
  );
}
