import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Director } from "./director";

const game = { stage: (view, event) => ({ view: view + event, pause: 100 }) };
const scene = (seq, events, view) => ({ entry: { seq, events }, view, settled: seq });

function directing() {
  const director = new Director(game, ">", [], 0);
  director.show(scene(1, ["a", "b"], "AB"));
  director.show(scene(2, ["c"], "ABC"));
  return director;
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
  const director = directing();
  const seen = [];
  for (let i = 0; i < 4; i++) {
    seen.push([director.view.value, director.settled.value, director.busy.value]);
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(seen).toEqual([
    [">a", 0, true],
    [">ab", 0, true],
    ["ABc", 1, true],
    ["ABC", 2, false],
  ]);
});

test("skipping shows the end at once and keeps the whole story", async () => {
  const director = directing();
  director.skip();
  await vi.advanceTimersByTimeAsync(0);
  expect([director.view.value, director.busy.value]).toEqual(["ABC", false]);
  expect(director.story.value.flatMap((entry) => entry.events)).toEqual(["a", "b", "c"]);
});

test("a cut is not overwritten by the step that it interrupts", async () => {
  const director = directing();
  director.cut("elsewhere", [], 9);
  await vi.runAllTimersAsync();
  expect([director.view.value, director.settled.value, director.story.value]).toEqual(["elsewhere", 9, []]);
});
