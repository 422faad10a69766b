import type { VNode } from "preact";
import { Spot } from "../../../kit/board/spot";
import { t } from "../messages/board";
import { t as cards } from "../messages/card";
import { guardNotes } from "../pieces/card-text";
import { raceEmblems } from "../pieces/emblems";
import { Back, Guard } from "../pieces/pieces";
import { anchors, isPosting, offerOn, playing, useBoard } from "./context";
import { OrdersButton } from "./player/orders";

export function Council(): VNode {
  const board = useBoard();
  return (
    <section class="panel ab-council">
      <header>
        <h2>{t("council")}</h2>
        <OrdersButton />
      </header>
      <div class="ab-row">
        {board.view.council.map(({ race, count }) => (
          <Spot
            key={race}
            label={t("stack", { race: cards(`race.${race}`), n: count })}
            notes={[t("stack.note"), ...guardNotes(board, race)]}
            mark={race}
            class={count === 0 ? "ab-bare" : "ab-heap"}
            {...playing(
              board,
              isPosting(board) ? offerOn(board, race, "reserve-stack") : offerOn(board, race, "council", "stack"),
            )}
          >
            <Back path={raceEmblems[race]} tone={race} anchor={anchors.stack(race)} />
            {count > 0 && <span class="count">{count}</span>}
            <Guard on={race} />
          </Spot>
        ))}
      </div>
    </section>
  );
}
