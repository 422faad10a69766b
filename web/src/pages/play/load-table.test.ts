import { expect, test, vi } from "vitest";
import { lastSeenOn } from "../../table/list/my-tables";
import { loadFromDevice } from "./load-table";

vi.mock("../../shell/guest", () => ({}));
vi.mock("../../shell/load-game", () => ({ loadGame: async (id) => id }));
vi.mock("../../shell/offline/last-board", () => ({ lastBoardOf: () => ({ table: { game: "drako", seq: 4 } }) }));
vi.mock("../../table/list/my-tables", () => ({ lastSeenOn: vi.fn() }));
vi.mock("./connection", () => ({ fetchTableAndLog: async () => ({ table: { game: "drako", seq: 9 } }) }));

test.each([
  [undefined, 4],
  [3, 4],
  [4, 4],
  [5, 9],
])("with a board kept at step 4 and the table listed at %s, the page opens at %s", async (listed, opened) => {
  lastSeenOn.mockReturnValue(listed ? [{ id: "device-a", game: "drako", seq: listed }] : []);
  expect(await loadFromDevice("device-a")).toMatchObject({ loaded: { table: { seq: opened } }, game: "drako" });
});
