// A time control as a form holds it, which keeps the figures of the kinds that are not chosen.
import type { TableRequest } from "../../api/types";
import { isRecord } from "../../kit/stored";

export const clockChoices = {
  kind: ["none", "live", "days"],
  minutes: [5, 10, 15, 20, 30, 45, 60, 90],
  increment: [0, 5, 10, 20, 30, 60],
  days: [1, 2, 3, 5, 7, 14],
} as const;

export interface DraftClock {
  kind: (typeof clockChoices.kind)[number];
  minutes: number;
  increment: number;
  days: number;
}

export function lastClock(saved: unknown): DraftClock {
  const { kind, minutes, increment, days } = isRecord(saved) ? saved : {};
  const among = <T>(values: readonly T[], chosen: unknown, usual: T) => values.find((value) => value === chosen) ?? usual;
  return {
    kind: among(clockChoices.kind, kind, "none"),
    minutes: among(clockChoices.minutes, minutes, 20),
    increment: among(clockChoices.increment, increment, 20),
    days: among(clockChoices.days, days, 2),
  };
}

export function clockOf({ kind, minutes, increment, days }: DraftClock): TableRequest["clock"] {
  return { none: undefined, live: { seconds: 60 * minutes, increment }, days: { days } }[kind];
}

/** The form's state for a clock. One that the form does not offer keeps its figures until another is chosen. */
export function clockDraftOf({ days, seconds, increment = 0 }: NonNullable<TableRequest["clock"]> = {}): DraftClock {
  const usual = lastClock({});
  if (days) return { ...usual, kind: "days", days };
  return seconds ? { ...usual, kind: "live", minutes: seconds / 60, increment } : usual;
}
