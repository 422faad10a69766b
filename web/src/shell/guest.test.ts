import { beforeEach, expect, test, vi } from "vitest";
import { createGuest, renameGuest } from "../api/account";
import { ensureGuest, loadMe, me, unsentName } from "./guest";

const names = vi.hoisted(() => new Map());
vi.mock("../api/account", () => ({
  fetchMe: async (host) => ({ known: names.has(host), name: names.get(host) ?? "" }),
  createGuest: vi.fn(async (name, host) => names.set(host, name)),
  renameGuest: vi.fn(async (name, host) => ({ known: true, name: names.set(host, name).get(host) })),
}));
vi.mock("../api/address", () => ({ isSite: false }));
vi.mock("../api/hosts", () => ({ onEitherHost: (action) => action("server") }));

beforeEach(() => {
  names.clear();
  vi.clearAllMocks();
});

test("a name given to the device reaches the server, where calls at once make one guest", async () => {
  await ensureGuest(" Zoé ", "device");
  expect([me.value.name, names.has("server")]).toEqual(["Zoé", false]);
  await Promise.all([ensureGuest(), loadMe(), loadMe()]);
  expect(createGuest.mock.calls).toEqual([
    ["Zoé", "device"],
    ["Zoé", "server"],
  ]);
  expect(unsentName.value).toBeUndefined();
});

test("a late answer from the server does not undo a name chosen meanwhile", async () => {
  names.set("server", "Ana");
  renameGuest.mockImplementationOnce(async (name) => {
    await ensureGuest("Chloé", "device");
    return { known: true, name };
  });
  await ensureGuest("Ben");
  expect(me.value.name).toBe("Chloé");
  await loadMe();
  expect(names.get("server")).toBe("Chloé");
});
