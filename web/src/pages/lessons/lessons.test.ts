import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Server } from "../../../e2e/server";
import { games } from "../../games";
import { animationSpeed } from "../../kit/board/motion";
import { FIRST_GAME } from "../../kit/lessons";
import { Walkthrough } from "./walkthrough";

/** What a phone shows without taking more space from the board: four lines of reason, and two of task. */
const [LONGEST_REASON, LONGEST_TASK] = [200, 70];

const server = new Server();
const get = async (path) => (await fetch(`${server.url}/api/v1/games/${path}`)).json();
beforeAll(() => server.start());
afterAll(() => server.remove());

const figuresIn = (text) => (text.match(/\d+/g) ?? []).toSorted();

test.each(games)("$name has words for each step of each lesson, in both languages, and no others", async (entry) => {
  const [listed, lessons] = [await get(`${entry.id}/lessons`), (await entry.lessons?.()) ?? {}];
  if (entry.lessons) expect(listed[0].id).toBe(FIRST_GAME);
  expect(Object.keys(lessons)).toEqual(listed.map(({ id }) => id));
  for (const [id, { t, subjects }] of Object.entries(lessons)) {
    const { steps } = await get(`${entry.id}/lessons/${id}/script`);
    const needed = steps.flatMap((step) => (step.play ? [step.id, `${step.id}.do`] : step.id));
    const corrections = steps.flatMap((step) => (step.play && t.has(`${step.id}.else`) ? `${step.id}.else` : []));
    expect(Object.keys(t.messages).toSorted(), id).toEqual(["$title", "$note", "$recap", ...needed, ...corrections].toSorted());
    expect(needed, id).toEqual(expect.arrayContaining(Object.keys(subjects)));
    for (const [key, [en, fr]] of Object.entries(t.messages)) {
      expect(figuresIn(fr), `${id} ${key}`).toEqual(figuresIn(en));
      if (key === "$recap") continue;
      expect(Math.max(en.length, fr.length), `${id} ${key}`).toBeLessThanOrEqual(
        key.endsWith(".do") ? LONGEST_TASK : LONGEST_REASON,
      );
    }
  }
});

describe("a walkthrough", () => {
  const frame = (seq, seat) => ({ seq, seat, kind: "move", events: [], view: `after ${seq}` });
  const play = { move: "pay a; pay b; done", parts: [{ move: "pay a" }, { move: "pay b" }, { move: "done" }] };
  const script = {
    view: "start",
    steps: [
      { id: "read", frames: [] },
      { id: "pay", play, frames: [frame(1, 0), frame(2, 1)] },
      { id: "look", frames: [] },
    ],
  };
  const where = ({ step, animator, wrongMove }) => [step?.id, animator.view.value, animator.log.value.length, wrongMove.value];
  beforeAll(() => {
    animationSpeed.value = "instant";
  });

  test("goes on for the lesson's move in any order, and for no other", () => {
    const walkthrough = new Walkthrough(script, {}, 1);
    walkthrough.try({ move: "pay a; done" });
    expect(where(walkthrough)).toEqual(["pay", "start", 0, true]);
    walkthrough.try({ move: "pay b; pay a; done" });
    expect(where(walkthrough)).toEqual(["look", "after 2", 2, false]);
    walkthrough.advance();
    expect(walkthrough.step).toBeUndefined();
  });

  test.each([
    [Number.NaN, "read"],
    [-4, "read"],
    [1.7, "pay"],
    [99, "look"],
  ])("asked for step %d, opens the nearest", (index, id) => {
    expect(new Walkthrough(script, {}, index).step.id).toBe(id);
  });
});
