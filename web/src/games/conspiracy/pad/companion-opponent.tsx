import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { without } from "../../../kit/board/cards";
import { PadSection } from "../../../kit/pad/controls";
import type { CompanionProps } from "../../../kit/pad/tools";
import { Dialog } from "../../../kit/ui/dialog";
import { Icon } from "../../../kit/ui/icon";
import { OpponentCard } from "../board/solo";
import { lordCard, opponentName } from "../catalog";
import { t as board } from "../messages/board";
import { t } from "../messages/tool";
import { ChamberArt } from "../pieces/chamber-art";
import { signs } from "../pieces/emblems";
import { Key, Pearl } from "../pieces/lord-card";
import { partsOf } from "../score";
import { type GameEvent, HUMAN, LEGEND, type Lord, type Standing, type View } from "../types";
import { Palette } from "./palette";

export type Props = CompanionProps<Standing, GameEvent>;

/** The lords that the companion knows to be out of the deck. */
export function inSight({ guilds, chambers, drawn_lords: drawn, waiting }: View): Lord[] {
  return [
    ...guilds.flatMap(({ pile }) => pile),
    ...chambers.flatMap(({ slots }) => slots.map(({ lord }) => lord)),
    ...drawn,
    ...waiting,
  ];
}

/** The legendary opponent’s card, chamber, keys, pearls and score. */
export function OpponentSide({ standing: { view }, answerWith, busy }: Props): VNode | null {
  const [fixing, setFixing] = useState<number>();
  const [chamber, solo] = [view.chambers[LEGEND], view.solo];
  if (!chamber || !solo) return null;
  const { slots, coalition, open_keys: open, pearls, score, total } = chamber;
  const keys = open.flatMap((slot) => slots[slot - 1] ?? []).map(({ lord }) => lordCard(lord).key);
  const silver = keys.filter((metal) => metal === "silver").length;
  const correctable = !busy && slots.length > 0 && (view.turn === HUMAN || view.decision === "over");
  return (
    <PadSection title={opponentName(solo.opponent)}>
      <OpponentCard solo={solo} />
      <div class="companion-stats">
        <span role="img" aria-label={board("keys", { silver, gold: keys.length - silver })}>
          {keys.map((metal, i) => metal !== "none" && <Key key={i} metal={metal} />)}
        </span>
        <span>
          <Pearl /> {board("pearls", { n: pearls })}
        </span>
        {view.pearl_master === LEGEND && (
          <span>
            <Icon path={signs.pearlMaster} /> {board("part.pearl_master")}
          </span>
        )}
      </div>
      <div class="companion-chamber">
        <ChamberArt slots={slots} coalition={coalition} openKeys={open} onPick={correctable ? setFixing : undefined} />
        <b role="img" aria-label={board("points", { n: total })}>
          {total}
        </b>
      </div>
      <dl class="companion-score">
        {partsOf(true).map((part) => (
          <div key={part}>
            <dt>{board(`part.${part}`)}</dt>
            <dd>{score[part]}</dd>
          </div>
        ))}
      </dl>
      {correctable && <p class="pad-section-note">{t("its.note")}</p>}
      {fixing && (
        <Dialog title={t("fix", { n: fixing })} class="conspiracy sea game-surface" onClose={() => setFixing(undefined)}>
          <Palette
            inSight={without(
              inSight(view),
              slots.slice(fixing - 1, fixing).map(({ lord }) => lord),
            )}
            onPick={(lord) => {
              answerWith(`fix ${fixing} ${lord}`);
              setFixing(undefined);
            }}
          />
        </Dialog>
      )}
    </PadSection>
  );
}
