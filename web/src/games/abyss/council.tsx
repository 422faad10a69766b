import type { VNode } from "preact";
import { Spot } from "../../kit/spot";
import { t as cards } from "./card-messages";
import { guardNotes } from "./card-text";
import { raceEmblems } from "./emblems";
import { t } from "./messages";
import { OrdersButton } from "./orders";
import { Back, Guard } from "./pieces";
import { anchors, isPosting, offerOn, playing, useScene } from "./scene";

export function Council(): VNode {
  const scene = useScene();
  return (
    <section class="panel ab-council">
      <header>
        <h2>{t("council")}</h2>
        <OrdersButton />
      </header>
      <div class="ab-row">
        {scene.view.council.map(({ race, count }) => (
          <Spot
            key={race}
            label={t("stack", { race: cards(`race.${race}`), n: count })}
            notes={[t("stack.note"), ...guardNotes(scene, race)]}
            mark={race}
            class={count === 0 ? "ab-bare" : "ab-heap"}
            {...playing(
              scene,
              isPosting(scene) ? offerOn(scene, race, "reserve-stack") : offerOn(scene, race, "council", "stack"),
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
