// What the answers, or the lack of them, tell about the way to the server.

import { signal } from "@preact/signals";
import type { Refusal } from "./refusal";

/** How many requests have waited long enough for the player to wonder. */
export const slowRequests = signal(0);

/** How many requests that change something are on their way. */
export const writesInFlight = signal(0);

/** The path of the entry script that the server now gives to a new page. */
export const serverClient = signal<string>();

/** The server cannot be reached, and the device answers what it can in its place. The server's next answer ends this. */
export const standingIn = signal(false);

/** Set while a request waits for the device's module to be downloaded. It has the part that has come, from 0 to 1, if that is known. */
export const moduleWait = signal<{ part?: number; bytes?: number }>();

/** The version of the files that the page would now be given, once it is known not to be the page's own. */
export const otherVersion = signal<string>();

/** The latest write that the device could not store. No request waits for some, such as a bot's move. */
export const storageFailure = signal<Refusal>();

/** Whether the device's worker has started. */
export const deviceStarted = signal(false);
