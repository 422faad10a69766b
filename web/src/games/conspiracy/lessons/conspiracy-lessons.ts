import type { Lessons } from "../../../kit/lessons";
import { t as firstGame } from "./first-game-messages";
import { t as solo } from "./solo-messages";

export const lessons: Lessons = {
  "first-game": {
    icon: gameIcon("scallop"),
    t: firstGame,
    subjects: {
      goal: { parts: ".own" },
      lords: {
        parts:
          '.own [data-anchor="slot:0:1"], .own [data-anchor="slot:0:2"], .own [data-anchor="slot:0:5"], .own [data-anchor="slot:0:6"]',
      },
      coalition: { parts: '.own [data-anchor="slot:0:3"], .own [data-anchor="slot:0:4"], .own [data-anchor="slot:0:7"]' },
      zero: { parts: '.own [data-anchor="slot:0:1"]' },
      "last-turn": { parts: ".rival" },
      piles: { parts: ".pile.guild-green" },
      pearls: { parts: ".own .stats" },
    },
  },
  solo: {
    icon: gameIcon("trident"),
    t: solo,
    subjects: {
      opponent: { parts: ".rival" },
      conditions: { parts: ".opponent ol" },
      order: { parts: ".condition-fired" },
      deck: { parts: ".rival" },
    },
  },
};
