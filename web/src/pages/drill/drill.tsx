import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hostOf } from "../../api/hosts";
import { standingIn } from "../../api/network";
import { isRefusal } from "../../api/refusal";
import { Pending, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { Page } from "../../shell/page";
import { allDrills, type Drill, forgetDrill, isDue } from "../../table/coach/drills";
import { Exercise } from "./exercise";
import { type LoadedExercise, loadExercise } from "./load";
import { t } from "./messages";

const DRILL_LENGTH = 5;

const withinReach = (): Drill[] => allDrills().filter(({ table }) => !standingIn.peek() || hostOf(table) === "device");

/** Loads the few that are due or, if none is, the next few. Those whose game has been deleted are forgotten. */
async function loadDrill(): Promise<LoadedExercise[]> {
  const drills = withinReach();
  const chosen = (drills.some(isDue) ? drills.filter(isDue) : drills).slice(0, DRILL_LENGTH);
  const load = async (drill: Drill) => {
    const exercise = await loadExercise(drill).catch((error: unknown) =>
      isRefusal(error, "no-table") ? undefined : Promise.reject(error),
    );
    if (!exercise) forgetDrill(drill);
    return exercise ?? [];
  };
  return (await Promise.all(chosen.map(load))).flat();
}

/** A few of the better moves that the player missed, one after another. */
export function DrillPage(): VNode {
  const [round, setRound] = useState(0);
  return <Round key={round} onAnother={() => setRound(round + 1)} />;
}

function Round({ onAnother }: { onAnother(): void }): VNode {
  const { value: exercises, error } = useLoaded(loadDrill, []);
  const [at, setAt] = useState(0);
  const [score, setScore] = useState(0);
  if (!exercises) return <Pending error={error} />;
  const [exercise, of] = [exercises[at], exercises.length];
  if (exercise) {
    return (
      <Exercise
        key={at}
        exercise={exercise}
        badge={t("drill.at", { n: at + 1, of })}
        exit={{ href: "/studies", label: t("leave") }}
        onFirstTry={(found) => setScore(score + Number(found))}
      >
        <button type="button" class="advised" onClick={() => setAt(at + 1)}>
          {t(at + 1 < of ? "next" : "finish")}
        </button>
      </Exercise>
    );
  }
  const left = withinReach().filter(isDue).length;
  return (
    <Page title={t("drill")}>
      <section class="sheet paper">
        <h1>{t("drill")}</h1>
        <p role="status">{of > 0 ? t("drill.score", { n: score, of }) : t("drill.none")}</p>
        <p class="note">{t("drill.schedule")}</p>
        <div class="buttons">
          {left > 0 && (
            <button type="button" class="button primary" onClick={onAnother}>
              {t("drill.more", { n: left })}
            </button>
          )}
          <a href="/studies" class="button">
            {app("studies")}
          </a>
          <a href="/" class="button">
            {app("home")}
          </a>
        </div>
      </section>
    </Page>
  );
}
