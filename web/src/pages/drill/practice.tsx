import type { VNode } from "preact";
import { Pending, useLoaded } from "../../shell/loading";
import { t as coach } from "../../table/coach/messages";
import { practicePath } from "../../table/coach/mistake";
import { Exercise } from "./exercise";
import { loadExercise } from "./load";
import { t } from "./messages";

/** One mistake of a review, which the query names by its `step`. */
export function PracticePage({ id, query }: { id: string; query: URLSearchParams }): VNode {
  const seq = Number(query.get("step"));
  return <Practice key={seq} id={id} seq={seq} />;
}

function Practice({ id, seq }: { id: string; seq: number }): VNode {
  const { value, error } = useLoaded(async () => ({ exercise: await loadExercise({ table: id, seq }) }), []);
  if (!value?.exercise) return <Pending error={error} message={value && t("missing")} />;
  const { following } = value.exercise;
  const exit = { href: `/t/${id}/review`, label: coach("review.back") };
  return (
    <Exercise exercise={value.exercise} badge={t("practice")} exit={exit}>
      <a href={following ? practicePath(id, following) : exit.href} class="advised">
        {following ? coach("review.next") : exit.label}
      </a>
    </Exercise>
  );
}
