import type { Card } from "../types";

/** A mixed terrain is drawn from its two halves, and has no emblem of its own. */
export const emblems: Partial<Record<Card, string>> = {
  plain: gameIcon("wheat"),
  forest: gameIcon("forest"),
  mountain: gameIcon("peaks"),
  swamp: gameIcon("reed"),
  human: gameIcon("visored-helm"),
  elf: gameIcon("woman-elf-face"),
  dwarf: gameIcon("dwarf-face"),
  goblin: gameIcon("goblin-head"),
  portal: gameIcon("magic-portal"),
  dragon: gameIcon("dragon-head"),
  spider: gameIcon("long-legged-spider"),
};

export const signs = {
  unexplored: gameIcon("compass"),
  web: gameIcon("spider-web"),
  legend: gameIcon("laurel-crown"),
  war: gameIcon("crossed-swords"),
  tamed: "M256 464C120 360 40 280 40 176a112 112 0 0 1 216-44 112 112 0 0 1 216 44c0 104-80 184-216 288z",
  turn: gameIcon("clockwise-rotation"),
  ends: gameIcon("hourglass"),
};
