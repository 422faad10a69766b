import type { VNode } from "preact";
import { Miniature, SidePanel } from "../../../kit/board/panel";
import { t } from "../messages/board";
import { HUMAN, type View } from "../types";
import { useBoard } from "./context";
import { Holdings } from "./places";
import { Pyramid } from "./pyramid";
import { Breakdown, SideHeader, type SideProps } from "./side-header";
import { OpponentCard, ReplayToken } from "./solo";

const onTurn = (view: View, side: number) => view.turn === side && view.decision !== "over";

function LargeChamber({ side, chamber }: SideProps): VNode {
  const { view } = useBoard();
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
  const { view, names } = useBoard();
  return (
    <SidePanel
      side={side}
      onTurn={onTurn(view, side)}
      class="own"
      label={t(view.solo && side !== HUMAN ? "chamber.enlarged" : "chamber", { name: names[side] ?? "" })}
    >
      <SideHeader side={side} chamber={chamber} />
      <LargeChamber side={side} chamber={chamber} />
    </SidePanel>
  );
}

/** Another side's chamber, small, which opens large on a tap. */
export function RivalSide({ side, chamber }: SideProps): VNode {
  const { view, names } = useBoard();
  const name = names[side] ?? "";
  const enlarged = (
    <>
      <SideHeader side={side} chamber={chamber} />
      <LargeChamber side={side} chamber={chamber} />
      <Holdings chamber={chamber} name={name} />
    </>
  );
  return (
    <SidePanel side={side} onTurn={onTurn(view, side)} class="rival" label={t("chamber", { name })}>
      <SideHeader side={side} chamber={chamber} />
      {view.solo && <OpponentCard solo={view.solo} />}
      <Miniature
        label={t("chamber.enlarge", { name })}
        class="chamber"
        large={{ title: t("chamber", { name }), class: "sea enlarged", content: enlarged }}
      >
        <Pyramid side={side} chamber={chamber} still />
      </Miniature>
      {view.chambers.length === 2 && (
        <div class="rival-details">
          <Breakdown side={side} chamber={chamber} />
          <Holdings chamber={chamber} name={name} />
        </div>
      )}
    </SidePanel>
  );
}
