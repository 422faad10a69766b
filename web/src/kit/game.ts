// What a game's folder gives the app, and what it gets in return. The client holds no rules: a board draws a view, offers
// the moves that it was sent, and animates events.
import type { ComponentChildren, VNode } from "preact";
import type { Offer, Reason, Result, Schemas, TableRequest } from "../api/types";
import type { Wording } from "./board/advice";
import type { Flight } from "./board/motion";
import type { BoxModule } from "./box";
import type { Lessons } from "./lessons";
import type { Tool } from "./pad/tools";
import type { Reference } from "./reference";

/** The small part of a game that the home page and the new-table form need. */
export interface GameEntry {
  id: string;
  name: string;
  tagline(): string;
  /** Names the authors and the publisher. */
  credit(): string;
  Cover(): VNode;
  /** What the home page’s Play button starts. */
  quickStart: QuickStart;
  /** How often play passes to another player in a whole game, by the number of players. From the Go BenchmarkHandovers. */
  handovers: Record<number, number>;
  suggestedOrders?: SuggestedOrders;
  /** The option that chooses the side which the rules play in a solo game, and its values from the easiest to the hardest. */
  automas?: { option: string; values: string[] };
  optionText(option: string): Caption;
  valueText(option: string, value: string, sources?: OptionSources): Caption;
  /** What the new-table form proposes to a newcomer, and Invite starts, where that is not the option's default. */
  firstChoices?: Record<string, string>;
  /** The options that few tables change, which the form folds away. */
  advancedOptions?: string[];
  optionPresets?: OptionPresets;
  /** Narrows or widens an option's values, given the rest of the form. An option left with none is not asked. */
  valuesOf?(option: string, values: string[], request: TableRequest, sources?: OptionSources): string[];
  /** The options that have no effect given the others. A table’s list of settings leaves them out. */
  voidOptions?(options: Record<string, string>): string[];
  /** Names what is being played, beside the game’s own name, such as a scenario. */
  subtitle?(view: unknown): string | undefined;
  /** The number of players that a value calls for, if any. */
  playersFor?(option: string, value: string, sources?: OptionSources): number | undefined;
  /** The game can be played with an owner's own components. */
  ownContent?: OwnContent;
  /** What it offers at a physical table. Each opens at /beside/GAME/ID. */
  tools?: { id: string; icon: string; text(): Caption; linkedFromRules?: boolean }[];
  /** Fetches the words of the game's lessons, if it has any. */
  lessons?(): Promise<Lessons>;
  /** Fetches the game's own chunk. */
  load(): Promise<GameModule>;
}

/** Where the values that an owner’s content adds to an option are described, in the game’s own schemas. */
export interface OptionSources {
  inventory?: unknown;
  view?: unknown;
  /** What a table that is still waiting says of the value. */
  caption?: Schemas["Caption"];
}

export interface Caption {
  title: string;
  note?: string;
}

export interface OwnContent {
  /** The address of a file to start from. */
  sample?: string;
  /** Whether these options make use of any. */
  applies(options: Record<string, string>): boolean;
  /** Fetches a function that puts the server's code for what is wrong in a file into words. */
  faults(): Promise<(code: string, args: Record<string, unknown>) => string | undefined>;
  /** Says what “My box” can hold for the game. */
  boxText(): Caption;
  /** Says in brief how its files are written. */
  formatText(): string;
  /** Fetches the chunk of its editors. */
  loadBox(): Promise<BoxModule>;
}

export interface QuickStart extends Pick<TableRequest, "seats" | "options"> {
  /** Says it in a few words. */
  note(): string;
}

/** The standing orders that are offered at the start of a game played over days. */
export interface SuggestedOrders {
  orders: Record<string, unknown>;
  /** Says what they do. */
  text(): string;
  /** As the entry’s, when every player has given them. */
  handovers: Record<number, number>;
}

/** A choice among named settings of several options, which the new-table form offers in place of those options. */
export interface OptionPresets {
  text(): Caption;
  presets: { options: Record<string, string>; text(): Caption }[];
}

export interface GameModule<View = unknown, Event = unknown, Detail = unknown, Catalog = unknown> {
  /** Takes in the printed components, before anything is drawn. */
  setCatalog(catalog: Catalog): void;
  Board(props: BoardProps<View, Event, Detail>): VNode;
  /** Fetches how to play, every component, and what is ours. At a table, the view says which cards are in play. */
  reference(): Promise<{ reference(view?: View): Reference }>;
  Settings?(): VNode;
  /** Fetches each of the entry’s tools, by id. */
  tools?: Record<string, () => Promise<Tool>>;
  /** Names the sides that the rules play themselves, which follow the seats. */
  otherSides?(view: View): string[];
  /** Shows one event: the view after it, on the way to the step's own view, and what flies where. */
  animate(view: View, event: Event, target: View): EventFrame<View>;
  narrate(event: Event, names: string[]): Line | undefined;
  /** Says a move or a batch in words, for a hint or a review, and names what it touches. */
  advise(parts: Offer<Detail>[], view: View, names: string[]): Wording;
  /** Says the coach's reason for a move in one sentence, from the mover's side. The view is the one before the move. */
  explain(reason: Reason, view: View, names: string[]): string | undefined;
  score(view: View, result: Result): ScoreSheet;
  /** Names a part of the score, by the name that the server gives it. */
  partTitle(part: string): string;
  /** Presents one of the entry’s automas. */
  automa?(value: string): AutomaCard;
  /** The words for the line-ups that a player may keep under a name, such as an army. */
  lineups?: { kindTitle(kind: string): string; pieceName(piece: string): string };
  /** Says why a move is fatal, when the player is asked to confirm it. */
  warning?(offer: Offer<Detail>): string;
  /** Absent if every seat sees the same. */
  secrets?: Secrets<View>;
}

export interface AutomaCard {
  portrait: VNode;
  /** From 1 to 3. */
  difficulty: number;
  powers: string[];
}

/** What a board asks of the player’s saved line-ups of one kind. */
export interface LineupRequest {
  kind: string;
  /** The line-up on the board, once it is whole enough to be saved. */
  current?: string[];
  /** Whether a saved one can be used in this game. */
  fits(pieces: string[]): boolean;
  use(pieces: string[]): void;
}

/** What a device that several people share must know of a game’s hidden information. */
export interface Secrets<View> {
  /** The view without anything that only its seat may know. */
  hide(view: View, seat: number): View;
  /** Whether there is anything for the seat’s player to peek at. */
  exist(view: View): boolean;
  /** Whether the seat’s decision is made in private, behind the curtain. */
  needCurtain(view: View): boolean;
  /** Whether the secrets stay hidden even behind the curtain, because everyone is about to look at the board. */
  stayHidden?(view: View): boolean;
}

/** On a shared device, the switch by which the player to act shows their secrets for a while. */
export interface Peek {
  on: boolean;
  toggle(): void;
}

export interface BoardProps<View = unknown, Event = unknown, Detail = unknown> {
  view: View;
  /** Whose view this is, or SPECTATOR. */
  seat: number;
  /** The seat from whose side a map is drawn, where it must not turn round each time that `seat` changes. */
  facing?: number;
  /** By side. */
  names: string[];
  /** Several seats are played on this device. */
  shared: boolean;
  /** The seat is the viewer’s only one, and its player has given a name or not. Absent at someone else’s seat. */
  you?: "named" | "unnamed";
  /** Present while the view has secrets that show only on request. While it is off, `view` lacks them. */
  peek?: Peek;
  /** The view lacks its seat’s secrets. The board must hide those that it learns another way, such as from a preview. */
  hidden: boolean;
  /** Both lists are empty while events are being shown or a move is on its way. */
  moves: Offer<Detail>[];
  plans: Offer<Detail>[];
  play(offer: Offer<Detail>): void;
  /** Asks what would follow moves that are not final, and plays nothing. It gives nothing if that fails. */
  preview(move: string): Promise<Preview<View, Detail> | undefined>;
  /** The seat’s private standing orders, in a game that takes any. Absent in a replay. */
  orders?: StandingOrders;
  /** Opens the line-ups kept in My box. Absent in a replay or a lesson. */
  openLineups?(request: LineupRequest): void;
  /** The events shown so far that have not been undone. */
  events: Event[];
  /** Those from the seat's own latest move on. */
  recent: Event[];
  /** The latest step was an undo, or the game is being studied, so the board should play nothing by itself. */
  rewound: boolean;
  /** Goes in the prompt: the app's own buttons, and a sentence that replaces the game's. */
  controls: ComponentChildren;
  headline?: string;
  /** The log’s sentence for the event being shown, while there is one. */
  narration?: ComponentChildren;
}

/** Each gives the orders as the server then has them, in the game’s Orders schema, or nothing if it failed. */
export interface StandingOrders {
  /** Grows when the page gives orders apart from the board, which must then read them again. */
  revision: number;
  /** Keeps trying while the server cannot be reached. */
  read(signal: AbortSignal): Promise<Record<string, unknown> | undefined>;
  /** Sets these orders, unless another device has changed one of them since they were seen. It leaves the others. */
  change(part: Record<string, unknown>, seen: Record<string, unknown>): Promise<Record<string, unknown> | undefined>;
}

export interface Preview<View = unknown, Detail = unknown> {
  view: View;
  moves: Offer<Detail>[];
  plans: Offer<Detail>[];
}

export interface EventFrame<View> {
  view: View;
  flights?: Flight[];
  /** How long to show it before the next event, in milliseconds at normal speed. */
  pause?: number;
}

/** A sentence of the log. A line with no text only starts a new paragraph. */
export interface Line {
  side?: number;
  text?: ComponentChildren;
}

export interface ScoreSheet {
  parts: { title: string; points: number[] }[];
  /** Explains a tie-break. */
  note?: string;
}
