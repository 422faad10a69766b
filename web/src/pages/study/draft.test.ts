import { expect, test, vi } from "vitest";
import { playPosition } from "../../api/analysis";
import { refusalOf } from "../../api/refusal";
import { Draft } from "./draft";

vi.mock("../../api/analysis");

test.each([
  ["a fault of the server", refusalOf("internal", 500), true],
  ["an expired passphrase", refusalOf("passphrase", 401), true],
  ["a bug", new TypeError(), true],
  ["the rules’ refusal", refusalOf("illegal", 422), false],
])("an unsaved move is dropped only if the rules refuse it: %s", async (name, error, kept) => {
  const storage = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, text) => storage.set(key, text),
    removeItem: (key) => storage.delete(key),
  });
  const draft = new Draft({ study: { steps: [{ id: 1, position: {} }] }, draftKey: name });
  draft.edit({ kind: "move", id: 2, parent: 1, seat: 0, move: "go" });
  playPosition.mockRejectedValue(error);
  expect(await draft.catchUp().catch((thrown) => thrown)).toBe(kept ? error : undefined);
  expect(draft.changed).toBe(kept);
});
