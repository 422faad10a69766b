// A game's reference, as data. The app lays it out and searches it.
import type { ComponentChildren, VNode } from "preact";
import type { Language, Messages } from "./i18n/i18n";

export interface Reference {
  /** The classes that give the game’s colours and background behind each picture. */
  theme: string;
  /** Anything that the pictures need once on the page. */
  svgDefs?: VNode;
  guide: Chapter[];
  groups: Group[];
  /** What we made ourselves. */
  houseContent: string[];
  /** Each house ruling, under the number of its rule in docs/rules. */
  rulings: Messages;
}

export interface Chapter {
  title: string;
  points: [text: string, picture?: ComponentChildren][];
}

export interface Group {
  title: string;
  /** How its pictures are shaped. */
  shape: "square" | "tall" | "wide";
  entries: Entry[];
}

/** A card, a character, an object or a terrain. */
export interface Entry {
  id: string;
  /** It is found under either, since the box may be in the other language. */
  name: Record<Language, string>;
  notes: string[];
  art: ComponentChildren;
  /** It is our design, in whole or in part. */
  house?: boolean;
}
