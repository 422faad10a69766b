// The mistakes whose better move the player did not find. Each comes back after a wait that grows, until it is learnt.
import { saved } from "../../kit/saved";
import { isRecord, storedKeys } from "../../kit/stored";

/** Names a mistake of a table's review. */
export interface MistakeAt {
  table: string;
  seq: number;
}

/** Its JSON form is a stored format. */
export interface Drill extends MistakeAt {
  /** In milliseconds since 1970. */
  due: number;
  /** How many times running it has been found when it was due. */
  found: number;
}

/** The wait in days after a miss, then after each time that it is found. */
const WAITS = [1, 3, 7];
const PREFIX = "drill.";

const isDrill = (value: unknown): value is Drill =>
  isRecord(value) && typeof value.table === "string" && [value.seq, value.due, value.found].every(Number.isInteger);

const drillOf = ({ table, seq }: MistakeAt) => saved(`${PREFIX}${table}.${seq}`, isDrill);

/** Gives nothing once it is learnt. It falls due at midnight, so that it is there whenever the player comes that day. */
function scheduled({ table, seq }: MistakeAt, found: number): Drill | undefined {
  const [wait, now] = [WAITS[found], new Date()];
  return wait
    ? { table, seq, found, due: new Date(now.getFullYear(), now.getMonth(), now.getDate() + wait).getTime() }
    : undefined;
}

export const isDue = ({ due }: Drill): boolean => due <= Date.now();

/** The soonest first. */
export const allDrills = (): Drill[] =>
  storedKeys()
    .flatMap((key) => (key.startsWith(PREFIX) && saved(key, isDrill).value) || [])
    .sort((a, b) => a.due - b.due);

export const noteMissed = (at: MistakeAt): void => drillOf(at).update(() => scheduled(at, 0));

/** Finding it before it is due proves little, and changes nothing. */
export const noteFound = (at: MistakeAt): void =>
  drillOf(at).update((drill) => (drill && isDue(drill) ? scheduled(at, drill.found + 1) : drill));

export const forgetDrill = (at: MistakeAt): void => drillOf(at).update(() => undefined);
