// What the answers, or the lack of them, tell about the line to the server.
import { signal } from "@preact/signals";

/** How many requests have waited long enough for the player to wonder. */
export const slowRequests = signal(0);

/** How many requests that change something are on their way. */
export const writesInFlight = signal(0);

/** The path of the entry script that the server now gives to a new page. */
export const serverClient = signal<string>();
