// What has been done to a study since it was saved. Edits hold no position, so they are small enough for the browser to keep,
// and they can be laid over a revision that another device has saved meanwhile.
import type { Schemas, Study } from "../../api/types";
import { isRecord } from "../../kit/stored";
import { type Step, Tree } from "./tree";

export interface MoveEdit {
  kind: "move";
  id: number;
  parent: number;
  seat: number;
  move: string;
  /** All that this seat cannot know is dealt anew first. */
  dealFor?: number;
}

/** Its JSON form is a stored format. */
export type Edit =
  | MoveEdit
  | { kind: "note"; id: number; text: string }
  | { kind: "promote" | "remove"; id: number }
  | { kind: "title"; id?: undefined; text: string };

export const isEdits = (value: unknown): value is Edit[] =>
  Array.isArray(value) && value.every((edit) => isRecord(edit) && typeof edit.kind === "string");

/** A real game's steps have their seqs, which stay under this. */
const FIRST_NEW_ID = 1_000_000;
const NEW_IDS = 999_000_000;

export const isSeq = (id: number): boolean => Number.isInteger(id) && id > 0 && id < FIRST_NEW_ID;

/** It is drawn at random, so that two tabs or devices do not give one id to different moves. */
export const newStepId = (): number => FIRST_NEW_ID + Math.floor(Math.random() * NEW_IDS);

/** A text replaces the one that was typed before it. */
export const withEdit = (edits: Edit[], edit: Edit): Edit[] => [
  ...edits.filter(({ kind, id }) => !("text" in edit && kind === edit.kind && id === edit.id)),
  edit,
];

export interface Edited {
  tree: Tree;
  /** The first move that its host has yet to play. The edits that need it are left out until then. */
  unplayed?: { edit: MoveEdit; parent: Step };
}

type TransitionOf = (parent: Step, edit: MoveEdit) => Schemas["Transition"] | undefined;

/** An edit of a step that the study lacks does nothing, and so does adding one that it has. */
export function applyEdits(study: Study, edits: Edit[], transitionOf: TransitionOf): Edited {
  let steps = new Map(study.steps.map((step) => [step.id, step]));
  let { title } = study;
  let unplayed: Edited["unplayed"];
  const grown = () => new Tree({ ...study, title, steps: [...steps.values()] });
  for (const edit of edits) {
    if (edit.kind === "title") {
      title = edit.text;
      continue;
    }
    const step = steps.get(edit.kind === "move" ? edit.parent : edit.id);
    if (!step) continue;
    if (edit.kind === "note") steps.set(step.id, { ...step, note: edit.text });
    else if (edit.kind === "promote") steps = new Map([...grown().pathTo(step), ...steps.values()].map((at) => [at.id, at]));
    else if (edit.kind === "remove") removeFrom(steps, step);
    else if (edit.kind === "move" && !steps.has(edit.id)) {
      const transition = transitionOf(step, edit);
      if (transition)
        steps.set(edit.id, { id: edit.id, parent: step.id, dealt_for: edit.dealFor ?? step.dealt_for, ...transition });
      else unplayed ??= { edit, parent: step };
    }
  }
  return { tree: grown(), unplayed };
}

/** One pass is enough, since each step comes after its parent. The start stays. */
function removeFrom(steps: Map<number, Step>, first: Step): void {
  for (const { id, parent } of steps.values()) {
    if (parent !== undefined && (id === first.id || !steps.has(parent))) steps.delete(id);
  }
}
