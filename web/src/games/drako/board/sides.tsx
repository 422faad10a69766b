import type { VNode } from "preact";
import { formatPoints, signed } from "../../../kit/board/cards";
import { withVerb } from "../../../kit/board/context";
import { Miniature, PanelHead, SidePanel } from "../../../kit/board/panel";
import { Answer } from "../../../kit/board/prompt";
import { Spot } from "../../../kit/board/spot";
import { Icon } from "../../../kit/ui/icon";
import { legendName } from "../catalog";
import { t } from "../messages/board";
import { t as cardText } from "../messages/card";
import { LegendCard } from "../pieces/card";
import { cardNotes, legendNotes } from "../pieces/card-text";
import { emblems, signs } from "../pieces/emblems";
import { parts } from "../score";
import type { KingdomView } from "../types";
import { anchors } from "./animate";
import { useBoard } from "./context";
import { Kingdom, type SideProps } from "./kingdom";

const heldLegends = ({ legends }: KingdomView) => legends.map(({ legend, points }) => `${legendName(legend)} ${signed(points)}`);

function SideHeader({ side, kingdom }: SideProps): VNode {
  const board = useBoard();
  const faceDown = kingdom.cells.filter((cell) => cell.face_down).length;
  return (
    <PanelHead board={board} side={side}>
      <div class="stats">
        <Spot
          class="stat"
          label={t("points.part", { part: t("part.legends"), n: kingdom.legends.length })}
          notes={heldLegends(kingdom)}
        >
          <span data-anchor={anchors.legendsOf(side)}>
            <Icon path={signs.legend} /> {kingdom.legends.length}
          </span>
        </Spot>
        <Spot class="stat" label={t("unexplored", { n: faceDown })} notes={[t("unexplored.note")]}>
          <Icon path={signs.unexplored} /> {faceDown}
        </Spot>
      </div>
      <Spot
        class="total"
        label={t("points", { n: kingdom.total, total: formatPoints(kingdom.total) })}
        notes={parts.map((part) => t("points.part", { part: t(`part.${part}`), n: formatPoints(kingdom.score[part]) }))}
      >
        {formatPoints(kingdom.total)}
      </Spot>
    </PanelHead>
  );
}

const partCards = { elves: "elf", dwarves: "dwarf", humans: "human", goblins: "goblin", dragons: "dragon" } as const;

function Breakdown({ kingdom }: { kingdom: KingdomView }): VNode {
  const explained = (part: (typeof parts)[number]): [icon: string, notes: string[]] => {
    if (part === "legends") return [signs.legend, heldLegends(kingdom)];
    return part === "wars"
      ? [signs.war, [cardText("wars")]]
      : [emblems[partCards[part]] ?? "", cardNotes(partCards[part]).slice(0, 1)];
  };
  return (
    <div class="dk-parts">
      {parts.map((part) => {
        const [icon, notes] = explained(part);
        return (
          <Spot
            key={part}
            label={t("points.part", { part: t(`part.${part}`), n: formatPoints(kingdom.score[part]) })}
            notes={notes}
          >
            <Icon path={icon} /> <b>{formatPoints(kingdom.score[part])}</b>
          </Spot>
        );
      })}
    </div>
  );
}

function Large({ side, kingdom }: SideProps): VNode {
  return (
    <>
      <SideHeader side={side} kingdom={kingdom} />
      <div class="fit">
        <div class="dk-square">
          <Kingdom side={side} kingdom={kingdom} />
        </div>
      </div>
      <Breakdown kingdom={kingdom} />
    </>
  );
}

/** The kingdom in the middle of the board: the viewer's own. */
export function OwnSide({ side, kingdom }: SideProps): VNode {
  const { view, names } = useBoard();
  return (
    <SidePanel
      side={side}
      onTurn={view.to_act.includes(side)}
      class="own dk-side"
      label={t("kingdom", { name: names[side] ?? "" })}
    >
      <Large side={side} kingdom={kingdom} />
    </SidePanel>
  );
}

/** Another kingdom, small, which opens large on a tap. Its player's offer for a spider is answered here. */
export function RivalSide({ side, kingdom }: SideProps): VNode {
  const board = useBoard();
  const { view, names } = board;
  const name = names[side] ?? "";
  const offer = withVerb(board, "accept").find(({ detail }) => detail.seat === side);
  const enlarged = (
    <>
      <Large side={side} kingdom={kingdom} />
      <p>{heldLegends(kingdom).join(" · ")}</p>
    </>
  );
  return (
    <SidePanel side={side} onTurn={view.to_act.includes(side)} class="dk-rival dk-side" label={t("kingdom", { name })}>
      <SideHeader side={side} kingdom={kingdom} />
      <Miniature
        label={t("kingdom.enlarge", { name })}
        class="dk-square"
        large={{ title: t("kingdom", { name }), class: "paper dk-enlarged", content: enlarged }}
      >
        <Kingdom side={side} kingdom={kingdom} still />
      </Miniature>
      {view.kingdoms.length === 2 && (
        <>
          <Breakdown kingdom={kingdom} />
          <div class="dk-held">
            {kingdom.legends.map((held) => (
              <Spot key={held.legend} label={legendName(held.legend)} notes={legendNotes(held)}>
                <LegendCard {...held} />
              </Spot>
            ))}
          </div>
        </>
      )}
      {view.offers.includes(side) && (
        <div class="dk-offer">
          <Answer offer={offer} label={t("do.accept", { name })} play={board.play} />
          <p>{offer ? t("do.accept.note", { points: signed(offer.detail.gift ?? 0) }) : t("kingdom.offers")}</p>
        </div>
      )}
    </SidePanel>
  );
}
