import type { Schemas, Study } from "../../api/types";

export type Step = Schemas["StudyStep"];

/** A study's steps, as the tree that they make. A step's first child is its main line. */
export class Tree {
  readonly start: Step;
  private readonly byId = new Map<number, Step>();
  private readonly byParent = new Map<number | undefined, Step[]>();

  constructor(readonly study: Study) {
    const [start] = study.steps;
    if (!start) throw new Error("a study has no step");
    this.start = start;
    for (const step of study.steps) {
      this.byId.set(step.id, step);
      this.byParent.set(step.parent, [...(this.byParent.get(step.parent) ?? []), step]);
    }
  }

  step(id: number | undefined): Step | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  /** A step of a real game has its seq as its id. One that was undone, or made no move, gives the one that stood then. */
  nearest(id: number): Step {
    return this.step(id) ?? this.study.steps.findLast((step) => step.played && step.id < id) ?? this.start;
  }

  children({ id }: Step): Step[] {
    return this.byParent.get(id) ?? [];
  }

  /** The other moves that are tried in a step's place. */
  alternatives(step: Step): Step[] {
    return (this.byParent.get(step.parent) ?? []).filter(({ id }) => id !== step.id);
  }

  /** From the start to a step, both included. */
  pathTo(step: Step): Step[] {
    const path: Step[] = [];
    for (let at: Step | undefined = step; at; at = this.step(at.parent)) path.push(at);
    return path.reverse();
  }

  /** A step, then its main line. */
  lineFrom(step: Step): Step[] {
    const line: Step[] = [];
    for (let at: Step | undefined = step; at; at = this.children(at)[0]) line.push(at);
    return line;
  }

  lineThrough(step: Step): Step[] {
    return [...this.pathTo(step), ...this.lineFrom(step).slice(1)];
  }

  /** The first step of the branch that a step is on, unless it is on the main line. */
  forkOf(step: Step): Step | undefined {
    return this.pathTo(step).findLast((at) => this.byParent.get(at.parent)?.[0] !== at);
  }

  private opensTurn({ parent, turn }: Step): boolean {
    const before = this.step(parent)?.turn;
    return before?.number !== turn.number || before.seat !== turn.seat;
  }

  /** Where each way of stepping leads from a step. One that leads nowhere is absent. */
  destinations(step: Step): Record<Stride, Step | undefined> {
    const [behind, ahead] = [this.pathTo(step).slice(0, -1), this.lineFrom(step).slice(1)];
    return {
      first: behind[0],
      "previous-turn": behind.findLast((at) => this.opensTurn(at)),
      previous: behind.at(-1),
      next: ahead[0],
      "next-turn": ahead.find((at) => this.opensTurn(at)) ?? ahead.at(-1),
      last: ahead.at(-1),
    };
  }
}

export type Stride = "first" | "previous-turn" | "previous" | "next" | "next-turn" | "last";
