import { beforeEach, expect, test, vi } from "vitest";

const isList = (value) => Array.isArray(value);
const storage = new Map();

/** A tab has its own copy of the module, over the storage that all share. */
async function openTab() {
  const events = new EventTarget();
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  vi.resetModules();
  const { saved } = await import("./saved");
  return { list: saved("list", isList), hear: (event) => events.dispatchEvent(new Event(event)) };
}

beforeEach(() => {
  storage.clear();
  vi.stubGlobal("localStorage", {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, text) => storage.set(key, text),
    removeItem: (key) => storage.delete(key),
  });
});

test("work survives a reload, and leaves nothing behind once removed", async () => {
  (await openTab()).list.set([1]);
  const { list } = await openTab();
  expect(list.value).toEqual([1]);
  list.set(undefined);
  expect(storage.size).toBe(0);
});

test.each(["storage", "pageshow", "visibilitychange"])("a tab follows another on %s", async (event) => {
  const [first, second] = [await openTab(), await openTab()];
  first.list.set([1]);
  second.hear(event);
  expect(second.list.value).toEqual([1]);
});

test("a tab that has missed a change never overwrites it", async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.list.set([1]);
  expect(second.list.set([2])).toBe(false);
  expect(second.list.value).toEqual([1]);
  second.list.set([1, 2]);
  first.list.update((newest) => [...newest, 3]);
  expect(storage.get("tablee.list")).toBe("[1,2,3]");
});

test("work lasts as long as the page when storage is full", async () => {
  const { list, hear } = await openTab();
  localStorage.setItem = () => {
    throw new Error("quota");
  };
  list.set([1]);
  hear("visibilitychange");
  list.update((newest) => [...newest, 2]);
  expect(list.value).toEqual([1, 2]);
});

test.each(["{", '"text"'])("%s reads as nothing", async (text) => {
  storage.set("tablee.list", text);
  expect((await openTab()).list.value).toBeUndefined();
});
