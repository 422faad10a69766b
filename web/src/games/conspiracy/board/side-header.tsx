import "./side-header.css";
import type { VNode } from "preact";
import { PanelHead } from "../../../kit/board/panel";
import { Spot } from "../../../kit/board/spot";
import { Icon } from "../../../kit/ui/icon";
import { lordCard } from "../catalog";
import { t } from "../messages/board";
import { signs } from "../pieces/emblems";
import { Key, Pearl } from "../pieces/lord-card";
import { partsOf } from "../score";
import { type ChamberView, LEGEND, type View } from "../types";
import { useBoard } from "./context";
import { runningScore } from "./preferences";

export interface SideProps {
  side: number;
  chamber: ChamberView;
}

const showsScore = (view: View) => runningScore.value || view.decision === "over";
const partsFor = (view: View, side: number) => partsOf(view.solo !== undefined && side === LEGEND);

/** A side's name, pearls, open keys and total. */
export function SideHeader({ side, chamber }: SideProps): VNode {
  const board = useBoard();
  const { view, names } = board;
  const master = view.pearl_master === side;
  const keys = chamber.open_keys.flatMap((slot) => {
    const lord = chamber.slots[slot - 1]?.lord;
    const metal = lord ? lordCard(lord).key : "none";
    return metal === "none" ? [] : metal;
  });
  const silver = keys.filter((metal) => metal === "silver").length;
  const force = view.force?.owner === side || view.decision === "over" ? undefined : view.force;
  return (
    <PanelHead board={board} side={side}>
      <div class="stats">
        {force && (
          <Spot
            class="stat stat-forced"
            label={t("forced", { n: force.draw })}
            notes={[t("forced.note", { name: names[force.owner] ?? "" })]}
          >
            <Icon path={signs.forced} />
            {force.draw}
          </Spot>
        )}
        {keys.length > 0 && (
          <Spot class="stat" label={t("keys", { silver, gold: keys.length - silver })} notes={[t("keys.note")]}>
            {keys.map((metal, i) => (
              <Key key={i} metal={metal} />
            ))}
          </Spot>
        )}
        <Spot
          class="stat"
          label={t("pearls", { n: chamber.pearls }) + (master ? `, ${t("part.pearl_master")}` : "")}
          notes={[t("pearls.note")]}
        >
          {master ? (
            <span class="pearl-master" data-anchor="pearl-master">
              <Icon path={signs.pearlMaster} />
            </span>
          ) : (
            <Pearl />
          )}
          {chamber.pearls}
        </Spot>
      </div>
      {showsScore(view) && (
        <Spot
          class="total"
          label={t("points", { n: chamber.total })}
          notes={partsFor(view, side).map((part) => t("points.part", { part: t(`part.${part}`), n: chamber.score[part] }))}
        >
          {chamber.total}
        </Spot>
      )}
    </PanelHead>
  );
}

/** A side's running score, part by part. */
export function Breakdown({ side, chamber }: SideProps): VNode | null {
  const { view } = useBoard();
  if (!showsScore(view)) return null;
  return (
    <div class="breakdown">
      {partsFor(view, side).map((part) => (
        <Spot
          key={part}
          label={t("points.part", { part: t(`part.${part}`), n: chamber.score[part] })}
          notes={[t(`part.${part}.note`)]}
        >
          <b>{chamber.score[part]}</b> {t(`part.${part}`)}
        </Spot>
      ))}
    </div>
  );
}
