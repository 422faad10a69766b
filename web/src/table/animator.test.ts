import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Animator } from "./animator";

const game = { animate: (view, event) => ({ view: view + event, pause: 100 }) };
const step = (seq, events, view) => ({ entry: { seq, events }, view, settled: seq });

function animating() {
  const animator = new Animator(game, ">", [], 0);
  animator.show(step(1, ["a", "b"], "AB"));
  animator.show(step(2, ["c"], "ABC"));
  return animator;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  vi.stubGlobal("requestAnimationFrame", () => {});
  vi.stubGlobal("reportError", expect.unreachable);
});
afterEach(() => vi.useRealTimers());

test("events are shown one at a time, and each step ends on its own view", async () => {
  const animator = animating();
  const seen = [];
  for (let i = 0; i < 4; i++) {
    seen.push([animator.view.value, animator.settled.value, animator.busy.value]);
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(seen).toEqual([
    [">a", 0, true],
    [">ab", 0, true],
    ["ABc", 1, true],
    ["ABC", 2, false],
  ]);
});

test("skipping shows the end at once and keeps the whole log", async () => {
  const animator = animating();
  animator.skip();
  await vi.advanceTimersByTimeAsync(0);
  expect([animator.view.value, animator.busy.value]).toEqual(["ABC", false]);
  expect(animator.log.value.flatMap((entry) => entry.events)).toEqual(["a", "b", "c"]);
});

test("a jump is not overwritten by the step that it interrupts", async () => {
  const animator = animating();
  animator.jumpTo("elsewhere", [], 9);
  await vi.runAllTimersAsync();
  expect([animator.view.value, animator.settled.value, animator.log.value]).toEqual(["elsewhere", 9, []]);
});
