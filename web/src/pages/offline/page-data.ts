// What the page keeps in localStorage, as it travels in an export: pads, drafts, lessons done, drills and preferences.
import { isRecord, readText, storedKeys, writeText } from "../../kit/stored";
import { LESSONS_KEY, markAllDone } from "../../table/lessons/lesson-progress";

/** These speak of one server or of this browser, and would be wrong anywhere else. The box travels with the games. */
const SINGLE_KEYS = /^(me|(server|device)-tables|unsent(-games|-name)?|clubs|last-(saved-game|board)|offline|device-games)$/;
const KEY_FAMILIES = /^((box|server-copy|sent|chat|read|last-(read|board)|move|analysis|offer)\.|drill\.(?!device-))/;
const staysHere = (key: string): boolean => SINGLE_KEYS.test(key) || KEY_FAMILIES.test(key);

export const readPageData = (): Record<string, string | null> =>
  Object.fromEntries(storedKeys().flatMap((key) => (staysHere(key) ? [] : [[key, readText(key)]])));

/** What a player has typed in and would miss, unlike a preference. */
const ENTERED = /^(pad|companion|draft)\./;

export type PageEntry = [key: string, text: string];

/** Stores entries in place of any that this browser has, and gives back those for which it had no room. */
export function writePageData(entries: PageEntry[]): PageEntry[] {
  for (const [key, text] of entries) writeText(key, text);
  dispatchEvent(new StorageEvent("storage")); // which the browser sends only to other tabs
  return entries.filter(([key, text]) => readText(key) !== text);
}

/** Adds what this browser lacks, and replaces nothing. It gives the pads and drafts that were left out. */
export function addPageData(data: unknown): PageEntry[] {
  const entries = Object.entries(isRecord(data) ? data : {}).filter(
    (entry): entry is PageEntry => typeof entry[1] === "string" && !staysHere(entry[0]),
  );
  markAllDone(entries.find(([key]) => key === LESSONS_KEY)?.[1].match(/[\w-]+\/[\w-]+/g) ?? []);
  writePageData(entries.filter(([key]) => readText(key) === null));
  return entries.filter(([key, text]) => ENTERED.test(key) && readText(key) !== text);
}
