// The tools that a game offers to people playing on cardboard. As for a board, the rules stay on the server.
import type { ComponentChildren, VNode } from "preact";

export type Tool = { pad: Pad } | { companion: Companion } | { Sheet(): VNode };

/** A score pad. A hand is all that was tapped in for one side, which this browser remembers. */
export interface Pad<Hand = unknown, Detail = unknown> {
  /** The classes that give the game’s colours and background. */
  theme: string;
  mostSides: number;
  fresh(): Hand;
  /** Whether something remembered is a hand, of components that the catalog still has. */
  isHand(value: unknown): value is Hand;
  /** Writes a hand in the notation of `tablee score`. */
  write(hand: Hand): string;
  /** Names a side that the rules play. */
  nameOf?(hand: Hand): string | undefined;
  Editor(props: EditorProps<Hand, Detail>): VNode;
  /** Titles a part of the score, unless it has no place at this table. */
  partTitle(part: string, hands: Hand[]): string | undefined;
  explain(part: string, hand: Hand, detail: Detail): ComponentChildren;
  /** The rule that settled a tie on points, or left it shared. */
  tie(shared: boolean, hands: Hand[]): string;
  /** What the table must still say before anyone has won. */
  missing(details: Detail[]): string;
  /** Puts the server’s code for what is wrong in a sheet into words. */
  errorText?(code: string): string | undefined;
  /** What the pad takes from the owner’s box. */
  boxNote?(): string;
}

export interface EditorProps<Hand, Detail> {
  hand: Hand;
  side: number;
  hands: Hand[];
  /** The latest that the server has said of this side, which may be a tap behind. */
  detail?: Detail;
  /** While the pad is refused there is no detail. This is then that of a blank hand, which still tells what the box holds. */
  blankDetail?: Detail;
  /** Some of the others’ hands may change with this one, as when a token moves. */
  change(hand: Partial<Hand>, others?: Partial<Hand>): void;
}

/** A solo companion. The app keeps its journal, and has it read after each change. */
export interface Companion<Standing = unknown, Event = unknown> {
  theme: string;
  /** The pad on which the game is scored. */
  pad: Pad;
  /** Offers the first entry. */
  Opening(props: { begin(entry: string): void }): VNode;
  Table(props: CompanionProps<Standing, Event>): VNode;
}

export interface CompanionProps<Standing, Event> {
  standing: Standing;
  /** The turns of the side that the rules play, each with the line that began it. */
  turns: { line: number; events: Event[] }[];
  /** The notes that `standing` does not show yet, oldest first. */
  pending: string[];
  /** The next question has not come, so nothing can be entered. */
  busy: boolean;
  /** Answers what is being asked, after any pending notes. */
  answerWith(entry: string): void;
  /** Adds an entry that needs no waiting. Those of the present turn that begin with the word `replacing` are dropped. */
  note(entry: string, replacing?: string): void;
  /** Goes back to just before a line. */
  rewind(line: number): void;
  /** Opens the pad. The first is laid over what the player has entered there, and the second is the hand that the rules played. */
  score(own: object, opponent: unknown): void;
  /** The app’s own buttons. */
  controls: ComponentChildren;
}

/** Whether something is a list of ids that a catalog has. */
export function areIn(entries: { id: string }[], value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => entries.some(({ id }) => id === item));
}
