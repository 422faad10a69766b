import type { Secrets } from "../../kit/game";
import type { View } from "./types";

const isSearching = ({ decision }: View): boolean => decision === "search-locations";

/** The only secret is the deck of locations, while a player searches it. */
export const secrets: Secrets<View> = {
  hide: (view) => (isSearching(view) ? { ...view, offered: [] } : view),
  exist: isSearching,
  needCurtain: isSearching,
};
