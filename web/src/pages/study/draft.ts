import { batch, computed, signal } from "@preact/signals";
import { playPosition } from "../../api/analysis";
import { onOneHost } from "../../api/hosts";
import { isRefusal, Refusal, refusalOf } from "../../api/refusal";
import { createStudy, fetchStudy, replaceStudy, studyFile } from "../../api/studies";
import type { Host, Schemas, Study } from "../../api/types";
import { saved } from "../../kit/saved";
import { ensureGuest } from "../../shell/guest";
import { showNotice } from "../../shell/notice";
import { noteDeviceGame } from "../../shell/offline/device-games";
import { applyEdits, type Edit, isEdits, type MoveEdit, newStepId, withEdit } from "./edits";
import { t } from "./messages";
import type { Source } from "./source";
import type { Step, Tree } from "./tree";

const MAX_STEPS = 3000;

/** Keeps a study or a position as one of the player's own, and gives its id. */
export function keepStudy(file: Blob, host?: Host): Promise<string> {
  const create = async (on: Host) => {
    await ensureGuest("", on);
    const { id } = await createStudy(file, on);
    if (on === "device") noteDeviceGame();
    return id;
  };
  return host ? create(host) : onOneHost(create);
}

/** A study with the player's edits, which survive a reload and follow other tabs until they are saved. */
export class Draft {
  readonly stored;
  private readonly base;
  private readonly edits;
  /** Where each move led, by the position that it was played on. The count tells `edited` of each new one. */
  private readonly transitions = new WeakMap<Step["position"], Map<string, Schemas["Transition"]>>();
  private readonly transitionCount = signal(0);
  private readonly edited;

  constructor(readonly source: Source) {
    this.base = signal(source.study);
    this.stored = signal(source.stored);
    this.edits = saved(source.draftKey, isEdits);
    this.edited = computed(() => {
      void this.transitionCount.value;
      return applyEdits(this.base.value, this.edits.value ?? [], (parent, edit) =>
        this.transitions.get(parent.position)?.get(keyOf(edit)),
      );
    });
  }

  get tree(): Tree {
    return this.edited.value.tree;
  }

  get changed(): boolean {
    return (this.edits.value ?? []).length > 0;
  }

  /** Some moves, made before a reload or in another tab, are not in the tree yet. */
  get behind(): boolean {
    return this.edited.value.unplayed !== undefined;
  }

  /** A step's position as a host takes it. */
  positionOf(step: Step): Schemas["Position"] {
    return { ...step.position, content: this.source.study.content };
  }

  edit(edit: Edit): void {
    this.edits.update((edits = []) => withEdit(edits, edit));
  }

  discard(): void {
    this.edits.update(() => undefined);
  }

  /** Plays a move, unless the tree has it already. It gives the id of its step. */
  async play(parent: Step, seat: number, move: string, dealFor?: number): Promise<number> {
    const dealt = dealFor ?? parent.dealt_for;
    const same = (child: Step) => child.seat === seat && child.move === move && (child.played || child.dealt_for === dealt);
    const known = this.tree.children(parent).find(same);
    if (known) return known.id;
    if (this.tree.study.steps.length >= MAX_STEPS) throw refusalOf("too-large", 413);
    const edit: MoveEdit = { kind: "move", id: newStepId(), parent: parent.id, seat, move, dealFor };
    await this.fetchTransition(parent, edit);
    this.edit(edit);
    return edit.id;
  }

  /** Plays the moves that the tree is behind on. One that the rules now refuse is dropped, and the player is told. */
  async catchUp(): Promise<void> {
    for (let next = this.edited.peek().unplayed; next; next = this.edited.peek().unplayed) {
      const { parent, edit } = next;
      await this.fetchTransition(parent, edit).catch((error: unknown) => {
        if (!isRefusedByRules(error)) throw error;
        this.edits.update((edits) => edits?.filter(({ id }) => id !== edit.id));
        showNotice(t("move-dropped"));
      });
    }
  }

  /** Saves the player's own study again, and anything else as a new one. It gives the study's id. */
  async save(): Promise<string> {
    await this.catchUp();
    const sent = new Set(this.edits.value?.map((edit) => JSON.stringify(edit)));
    const { study } = this.tree;
    const id = (await this.replace(study)) ?? (await keepStudy(studyFile(study), this.source.host));
    batch(() => {
      this.base.value = study;
      this.edits.update((edits) => {
        const later = edits?.filter((edit) => !sent.has(JSON.stringify(edit)));
        return later?.length ? later : undefined;
      });
    });
    return id;
  }

  /** Gives nothing if there is no study of the player's to replace. If it has changed, the edits are laid over the newer one. */
  private async replace(study: Study): Promise<string | undefined> {
    const stored = this.stored.peek();
    if (!stored?.mine) return undefined;
    try {
      this.stored.value = { ...stored, revision: (await replaceStudy(stored.id, stored.revision, study)).revision };
      return stored.id;
    } catch (error) {
      if (isRefusal(error, "no-study")) return undefined;
      if (isRefusal(error, "study-changed")) {
        const { study: newer, revision } = await fetchStudy(stored.id);
        this.stored.value = { ...stored, revision };
        this.base.value = newer;
      }
      throw error;
    }
  }

  private async fetchTransition(parent: Step, edit: MoveEdit): Promise<void> {
    const request = { position: this.positionOf(parent), seat: edit.seat, move: edit.move, dealt_for: edit.dealFor };
    const transition = await playPosition(request, this.source.host);
    const known = this.transitions.get(parent.position) ?? new Map<string, Schemas["Transition"]>();
    if (!known.has(keyOf(edit))) this.transitions.set(parent.position, known.set(keyOf(edit), transition));
    this.transitionCount.value++;
  }
}

/** Any other failure may pass, and must cost the player no work. */
const isRefusedByRules = (error: unknown): boolean => error instanceof Refusal && error.problem.status === 422;

const keyOf = ({ seat, move, dealFor }: MoveEdit): string => `${seat} ${dealFor} ${move}`;
