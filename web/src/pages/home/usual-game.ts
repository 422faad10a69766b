import type { Summary, TableRequest } from "../../api/types";

/** How many of the latest tables make a habit. */
const RECENT = 10;

/** The request for another table like this one: the same bots and people on this device, and a free seat for each friend. */
function requestLike({ game, options, clock, seats, my_seats }: Summary): TableRequest {
  const occupants = seats.map(({ bot, name }, seat) => {
    if (my_seats.includes(seat)) return seat === my_seats[0] || !name ? "me" : `me:${name}`;
    return bot ? `bot:${bot}` : "open";
  });
  // A guest and a host of the same game have the same habit.
  return { game, options, clock, seats: occupants.toSorted((a, b) => Number(b === "me") - Number(a === "me")) };
}

/** What the player has set up most often of late, and of those the latest. */
export function usualGame(tables: Summary[]): TableRequest | undefined {
  const requests = tables
    .filter(({ my_seats, status, abandoned }) => my_seats.length > 0 && status !== "waiting" && !abandoned)
    .filter(({ origin, prepared, known_deal, club }) => !club && !origin && !prepared && !known_deal)
    .sort((a, b) => Date.parse(b.updated) - Date.parse(a.updated))
    .slice(0, RECENT)
    .map(requestLike);
  const keys = requests.map((request) => JSON.stringify(request));
  const counts = keys.map((key) => keys.filter((other) => other === key).length);
  return requests[counts.indexOf(Math.max(...counts))];
}
