import { expect, test } from "vitest";
import { Frames, PAGE_SIZE } from "./frames";

/** A stored game whose frames run from first to last. It notes where each page asked for begins. */
function stored(first, last) {
  const asked = [];
  const fetchPage = async ({ from, to }) => {
    asked.push(from);
    const seqs = Array.from({ length: to - from + 1 }, (_, i) => from + i).filter((seq) => seq >= first && seq <= last);
    return { last, frames: seqs.map((seq) => ({ seq })) };
  };
  return { asked, fetchPage };
}

test("a step deep in a long game needs only the pages around it, each once", async () => {
  const { asked, fetchPage } = stored(3, 10_656);
  const frames = await Frames.open(fetchPage);
  await Promise.all([frames.loadAround(10_001), frames.loadAround(10_002)]);
  await frames.loadAround(10_003);
  expect(asked).toEqual([1, 9801, 10_001]);
  expect([frames.first, frames.last]).toEqual([3, 10_656]);
  expect(frames.upTo(10_001).map(({ seq }) => seq)).toEqual(Array.from({ length: 201 }, (_, i) => 9801 + i));
  expect([2, 3, 3.5, 10_656, 10_657].map((seq) => frames.has(seq))).toEqual([false, true, false, true, false]);
});

test("the deal is found after a whole page of seating", async () => {
  expect((await Frames.open(stored(PAGE_SIZE + 5, 300).fetchPage)).first).toBe(PAGE_SIZE + 5);
});

test("a page that failed is asked for again", async () => {
  const { fetchPage } = stored(1, 1000);
  let online = true;
  const frames = await Frames.open((range) => (online ? fetchPage(range) : Promise.reject(new Error("offline"))));
  online = false;
  await expect(frames.loadAround(500)).rejects.toThrow("offline");
  online = true;
  await frames.loadAround(500);
  expect(frames.at(500)).toEqual({ seq: 500 });
});
