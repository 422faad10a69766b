import type { Colour, Condition, Location, Lord, Opponent } from "../types";

export const lordEmblems: Record<Lord, string> = {
  "yellow-0": gameIcon("shrimp"),
  "yellow-1": gameIcon("sea-star"),
  "yellow-2": gameIcon("clownfish"),
  "yellow-3": gameIcon("tropical-fish"),
  "yellow-4": gameIcon("sea-turtle"),
  "yellow-6": gameIcon("seahorse"),
  "red-0": gameIcon("sea-urchin"),
  "red-1": gameIcon("sad-crab"),
  "red-2": gameIcon("crab-claw"),
  "red-3": gameIcon("piranha"),
  "red-4": gameIcon("shark-jaws"),
  "red-6": gameIcon("sea-dragon"),
  "green-0": gameIcon("spiral-shell"),
  "green-1": gameIcon("scallop"),
  "green-2": gameIcon("nautilus-shell"),
  "green-3": gameIcon("trilobite"),
  "green-4": gameIcon("ammonite"),
  "green-6": gameIcon("mermaid"),
  "blue-0": gameIcon("eel"),
  "blue-1": gameIcon("dolphin"),
  "blue-2": gameIcon("manta-ray"),
  "blue-3": gameIcon("squid"),
  "blue-4": gameIcon("octopus"),
  "blue-6": gameIcon("triton-head"),
  "purple-0": gameIcon("axolotl"),
  "purple-1": gameIcon("jellyfish"),
  "purple-2": gameIcon("porcupinefish"),
  "purple-3": gameIcon("angler-fish"),
  "purple-4": gameIcon("giant-squid"),
  "purple-6": gameIcon("fish-monster"),
};

export const locationEmblems: Record<Location, string> = {
  seven: gameIcon("elven-castle"),
  "pearls-1": gameIcon("oyster"),
  "pearls-2": gameIcon("coral"),
  "pearls-3": gameIcon("open-treasure-chest"),
  "silver-keys": gameIcon("keyring"),
  "gold-keys": gameIcon("three-keys"),
  "pearl-pairs": gameIcon("pearl-necklace"),
  "per-location": gameIcon("treasure-map"),
  "force-1": gameIcon("anchor"),
  "force-2": gameIcon("fishing-net"),
  "recall-lords": gameIcon("big-wave"),
  "recall-locations": gameIcon("vortex"),
  "any-keys": gameIcon("boss-key"),
  "deck-choice": gameIcon("lighthouse"),
  "max-yellow": gameIcon("wheat"),
  "max-red": gameIcon("stone-throne"),
  "max-green": gameIcon("crown-coin"),
  "max-blue": gameIcon("throne-king"),
  "max-purple": gameIcon("crystal-shrine"),
  "count-yellow": gameIcon("habitat-dome"),
  "count-red": gameIcon("guarded-tower"),
  "count-green": gameIcon("indian-palace"),
  "count-blue": gameIcon("capitol"),
  "count-purple": gameIcon("observatory"),
  "alliance-1": gameIcon("school-of-fish"),
  "alliance-2": gameIcon("circling-fish"),
  "alliance-3": gameIcon("triple-shells"),
  "alliance-4": gameIcon("interlaced-tentacles"),
  "empty-handed": gameIcon("ship-wreck"),
};

export const opponentEmblems: Record<Opponent, string> = {
  farmer: gameIcon("algae"),
  military: gameIcon("spartan-helmet"),
  merchant: gameIcon("diving-helmet"),
  politician: gameIcon("squid-head"),
  mage: gameIcon("wizard-face"),
};

/** A plain shape for each guild, so that colour is never the only sign. */
export const guildSymbols: Record<Colour, string> = {
  yellow: "M256 16C200 130 88 216 88 328a168 168 0 0 0 336 0c0-112-112-198-168-312z",
  red: "M256 40l240 420H16z",
  green: "M64 64h384v384H64z",
  blue: "M256 8l216 248-216 248L40 256z",
  purple: "M256 16l70 160 174 16-131 116 38 172-151-90-151 90 38-172L12 192l174-16z",
};

/** The two metals differ in shape too: a round bow for silver, a diamond for gold. */
export const signs = {
  silver:
    "M132 136a120 120 0 1 0 114 156h90v84h56v-84h40v84h64V220H246a120 120 0 0 0-114-84zm0 172a52 52 0 1 1 0-104 52 52 0 0 1 0 104z",
  gold: "M140 108L0 256l140 148 106-112h130v92h120V220H246zm0 204l-52-56 52-56 52 56z",
  swap: "M336 40l152 120-152 120v-84H56v-72h280zM176 232v84h280v72H176v84L24 352z",
  reveal:
    "M256 104C136 104 48 196 8 256c40 60 128 152 248 152s208-92 248-152c-40-60-128-152-248-152zm0 " +
    "48a104 104 0 0 1 0 208 104 104 0 0 1 0-208zm0 48a56 56 0 1 0 0 112 56 56 0 0 0 0-112z",
  pearlMaster: gameIcon("oyster-pearl"),
  replay: gameIcon("cycle"),
  forced: gameIcon("anchor"),
  location: gameIcon("ancient-columns"),
  lordBack: gameIcon("trident"),
  several: gameIcon("stack"),
  coalition: "M72 72h168v168H72zm200 0h168v168H272zM172 272h168v168H172z",
};

export const conditionSigns: Record<Condition, string> = {
  several: signs.several,
  key: signs.silver,
  pearl: "M256 96a160 160 0 1 0 0 320 160 160 0 0 0 0-320zm-52 148a44 44 0 1 1 0-88 44 44 0 0 1 0 88z",
  military: guildSymbols.red,
  six: "M300 40L146 250a140 140 0 1 0 130-56L388 40zm-44 360a68 68 0 1 1 0-136 68 68 0 0 1 0 136z",
  coalition: signs.coalition,
};
