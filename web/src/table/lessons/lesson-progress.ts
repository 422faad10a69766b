// Only this browser remembers which lessons are done: the server stores nothing about them.
import { recall, remember } from "../../kit/stored";

export const LESSONS_KEY = "lessons";
const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** What was finished since the page opened, for a browser that stores nothing. */
const lately = new Set<string>();

export const isDone = (game: string, lesson: string): boolean =>
  lately.has(`${game}/${lesson}`) || (recall(LESSONS_KEY, isList)?.includes(`${game}/${lesson}`) ?? false);

export const markDone = (game: string, lesson: string): void => markAllDone([`${game}/${lesson}`]);

/** Each lesson is named as game/lesson. */
export function markAllDone(lessons: string[]): void {
  for (const lesson of lessons) lately.add(lesson);
  remember(LESSONS_KEY, [...new Set([...(recall(LESSONS_KEY, isList) ?? []), ...lately])]);
}

/** The address of a game's lessons or of one of them, which remembers the table to go back to. */
export const lessonPath = (game: string, lesson?: string, table?: string): string =>
  `/learn/${game}${lesson ? `/${lesson}` : ""}${table ? `?table=${table}` : ""}`;
