import type { VNode } from "preact";
import { figure, signed } from "../../kit/cards";
import { Icon } from "../../kit/icon";
import { Miniature, PanelHead, SidePanel } from "../../kit/panel";
import { Answer } from "../../kit/prompt";
import { withVerb } from "../../kit/scene";
import { Spot } from "../../kit/spot";
import { LegendCard } from "./card";
import { t as cardText } from "./card-messages";
import { cardNotes, legendNotes } from "./card-text";
import { legendName } from "./catalog";
import { emblems, signs } from "./emblems";
import { Kingdom, type SideProps } from "./kingdom";
import { t } from "./messages";
import { useScene } from "./scene";
import { parts } from "./score";
import { anchors } from "./stage";
import type { KingdomView } from "./types";

const heldLegends = ({ legends }: KingdomView) => legends.map(({ legend, points }) => `${legendName(legend)} ${signed(points)}`);

function Standing({ side, kingdom }: SideProps): VNode {
  const scene = useScene();
  const faceDown = kingdom.cells.filter((cell) => cell.face_down).length;
  return (
    <PanelHead board={scene} side={side}>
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
        label={t("points", { n: kingdom.total, total: figure(kingdom.total) })}
        notes={parts.map((part) => t("points.part", { part: t(`part.${part}`), n: figure(kingdom.score[part]) }))}
      >
        {figure(kingdom.total)}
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
          <Spot key={part} label={t("points.part", { part: t(`part.${part}`), n: figure(kingdom.score[part]) })} notes={notes}>
            <Icon path={icon} /> <b>{figure(kingdom.score[part])}</b>
          </Spot>
        );
      })}
    </div>
  );
}

function Large({ side, kingdom }: SideProps): VNode {
  return (
    <>
      <Standing side={side} kingdom={kingdom} />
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
  const { view, names } = useScene();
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
  const scene = useScene();
  const { view, names } = scene;
  const name = names[side] ?? "";
  const offer = withVerb(scene, "accept").find(({ detail }) => detail.seat === side);
  const enlarged = (
    <>
      <Large side={side} kingdom={kingdom} />
      <p>{heldLegends(kingdom).join(" · ")}</p>
    </>
  );
  return (
    <SidePanel side={side} onTurn={view.to_act.includes(side)} class="dk-rival dk-side" label={t("kingdom", { name })}>
      <Standing side={side} kingdom={kingdom} />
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
          <Answer offer={offer} label={t("do.accept", { name })} play={scene.play} />
          <p>{offer ? t("do.accept.note", { points: signed(offer.detail.gift ?? 0) }) : t("kingdom.offers")}</p>
        </div>
      )}
    </SidePanel>
  );
}
