// What the page keeps in localStorage, as it travels in an export: pads, drafts, lessons done and preferences.
import { isRecord, readText, storedKeys, writeText } from "../../kit/stored";
import { LESSONS_KEY, markAllDone } from "../../table/lessons/lesson-progress";

/** These speak of one server or of this browser, and would be wrong anywhere else. The box travels with the games. */
const STAYS_HERE = /^(me|server-tables|unsent|offline|device-games|(box|sent|chat|read|last-read|move)\..*)$/;

export const readPageData = (): Record<string, string | null> =>
  Object.fromEntries(storedKeys().flatMap((key) => (STAYS_HERE.test(key) ? [] : [[key, readText(key)]])));

/** Adds what this browser lacks, and replaces nothing. */
export function addPageData(data: unknown): void {
  for (const [key, text] of Object.entries(isRecord(data) ? data : {})) {
    if (typeof text !== "string" || STAYS_HERE.test(key)) continue;
    if (key === LESSONS_KEY) markAllDone(text.match(/[\w-]+\/[\w-]+/g) ?? []);
    else if (readText(key) === null) writeText(key, text);
  }
  dispatchEvent(new StorageEvent("storage")); // which the browser sends only to other tabs
}
