import { afterEach, expect, test, vi } from "vitest";
import { allDrills, isDue, noteFound, noteMissed } from "./drills";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a missed move comes back after 1, 3 and 7 days, and a new miss starts again", () => {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
    removeItem: (key) => delete storage[key],
  });
  vi.stubGlobal("localStorage", storage);
  vi.useFakeTimers();
  const at = { table: "abc", seq: 12 };
  const dueOn = (day, hour = 0) => {
    vi.setSystemTime(new Date(2026, 2, day, hour));
    return allDrills().map(isDue);
  };
  dueOn(1, 22);
  noteFound(at);
  expect(allDrills()).toEqual([]);
  noteMissed(at);
  noteFound(at); // at once, which does not count
  expect([dueOn(1, 23), dueOn(2)]).toEqual([[false], [true]]);
  noteFound(at);
  expect([dueOn(4, 23), dueOn(5)]).toEqual([[false], [true]]);
  noteMissed(at);
  for (const day of [6, 9, 16]) {
    expect([dueOn(day - 1, 23), dueOn(day)]).toEqual([[false], [true]]);
    noteFound(at);
  }
  expect(allDrills()).toEqual([]);
});
