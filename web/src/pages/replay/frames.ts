import type { Frame, Replay, StepRange } from "../../api/types";

export const PAGE_SIZE = 200;

type FetchPage = (range: StepRange) => Promise<Replay>;

const pageOf = (seq: number): number => Math.floor((seq - 1) / PAGE_SIZE);
const rangeOf = (page: number): StepRange => ({ from: page * PAGE_SIZE + 1, to: (page + 1) * PAGE_SIZE });

/** A replay’s frames by seq, fetched a page at a time, so that a long game opens as fast as a short one. */
export class Frames {
  /** The seq of the deal. */
  readonly first: number;
  readonly last: number;
  private readonly bySeq = new Map<number, Frame>();
  private readonly requests = new Map<number, Promise<void>>();

  /** `replay` holds the deal and some frames after it. With no `fetchPage`, it holds them all. */
  constructor(
    readonly replay: Replay,
    private readonly fetchPage?: FetchPage,
  ) {
    this.first = replay.frames[0]?.seq ?? replay.last;
    this.last = replay.last;
    this.add(replay);
  }

  /** Opens a stored replay. The steps before the deal have no frame, and could fill whole pages. */
  static async open(fetchPage: FetchPage): Promise<Frames> {
    for (let page = 0; ; page++) {
      const replay = await fetchPage(rangeOf(page));
      if (replay.frames.length > 0 || rangeOf(page).to >= replay.last) return new Frames(replay, fetchPage);
    }
  }

  has(seq: number): boolean {
    return Number.isInteger(seq) && seq >= this.first && seq <= this.last;
  }

  /** The frame of a step, if it has been loaded. */
  at(seq: number): Frame | undefined {
    return this.bySeq.get(seq);
  }

  /** The unbroken run of loaded frames that ends at a step. */
  upTo(seq: number): Frame[] {
    const run: Frame[] = [];
    for (let frame = this.at(seq); frame; frame = this.at(frame.seq - 1)) run.push(frame);
    return run.reverse();
  }

  /** Loads a step with its neighbours, so that its log is not empty and stepping either way does not wait. */
  async loadAround(seq: number): Promise<void> {
    const wanted = [seq - PAGE_SIZE / 4, seq, seq + PAGE_SIZE / 4].map((near) => Math.max(this.first, Math.min(near, this.last)));
    await Promise.all(wanted.filter((near) => !this.at(near)).map((near) => this.load(pageOf(near))));
  }

  private async load(page: number): Promise<void> {
    const request = this.requests.get(page) ?? this.fetchPage?.(rangeOf(page)).then((replay) => this.add(replay));
    if (!request) return;
    this.requests.set(page, request);
    await request.finally(() => this.requests.delete(page));
  }

  private add({ frames }: Replay): void {
    for (const frame of frames) this.bySeq.set(frame.seq, frame);
  }
}
