import type { Schemas } from "../api/types";
import type { OwnFile } from "../kit/box";
import { answer, api } from "./api";

export type MyBox = Schemas["MyBox"];

export const loadBox = (): Promise<MyBox> => answer(api.GET("/api/v1/box"));

/** What a game’s new tables would draw on: the player’s own files or, failing those, the server’s. */
export function boxedFor(box: MyBox, id: string): { files: OwnFile[]; whose: "own" | "shared" | "none" } {
  const [own = [], shared = []] = [box.files, box.shared].map((items) =>
    items.filter(({ game }) => game === id).map(({ name, text }) => ({ name, text })),
  );
  return own.length > 0 ? { files: own, whose: "own" } : { files: shared, whose: shared.length > 0 ? "shared" : "none" };
}

/** The components that a game has with these files, in its Inventory schema. */
export function inventoryOf(game: string, files: OwnFile[]): Promise<unknown> {
  return answer(api.POST("/api/v1/games/{game}/inventory", { params: { path: { game } }, body: { files } }));
}
