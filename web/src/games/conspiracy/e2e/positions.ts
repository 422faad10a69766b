export const solo = (opponent = "random") => ({ game: "conspiracy", seats: ["me"], options: { opponent } });
export const four = { game: "conspiracy", seats: ["me", "me:Benoît", "me:Chloé", "me:Maximilien-Alexandre"] };

const lords = (table) => table.view.chambers[table.view.turn].slots.length;
/** More locations show than a tablet has rows for, and the side on turn holds some too. */
const displaced = ({ view }) => view.display.length >= 13 && view.chambers[view.turn].slots.some(({ location }) => location);
const asks =
  (decision, also = () => true) =>
  (table) =>
    table.view.decision === decision && also(table);
const keys = [/deck-choice/, /^(keep|place) \w+-[12]$/, /^draw-locations 3/, /^draw 3/];
const patient = [/^draw-locations 3/, /^draw 3/, /^end-turn/];

/** One position for each kind of decision: the table to make, the test that it has been reached, and the moves to prefer. */
export const positions = {
  opening: [solo("military"), () => true],
  crowded: [
    four,
    asks("recruit", (table) => lords(table) >= 7 && table.moves.length >= 6 && displaced(table)),
    [/^(keep|place) \w+-[12]$/, ...patient],
  ],
  keep: [four, asks("keep-lord", (table) => lords(table) >= 6 && table.moves.length === 3)],
  swap: [four, asks("swap", (table) => lords(table) >= 8)],
  location: [four, asks("location-source", (table) => table.view.display.length >= 5), patient],
  "keep-location": [solo(), asks("keep-location", (table) => lords(table) >= 6), patient],
  search: [solo(), asks("search-locations"), keys],
  replay: [solo(), asks("replay", (table) => table.events.some((event) => event.type === "replay-earned"))],
  "opponent-pile": [solo("mage"), asks("opponent-pile", (table) => lords(table) >= 5), patient],
  "opponent-lords": [solo("farmer"), asks("next-lord", (table) => table.view.turn === 1 && table.moves.length >= 3), patient],
  end: [four, (table) => table.status === "over"],
};

export const searchOnOneDevice = [four, asks("search-locations"), keys];
