import type { Lessons } from "../../../kit/lessons";
import { t as firstGame } from "./first-game-messages";
import { t as mixed } from "./mixed-messages";
import { t as spiders } from "./spiders-messages";

export const lessons: Lessons = {
  "first-game": {
    icon: gameIcon("dragon-head"),
    t: firstGame,
    subjects: {
      goal: { parts: ".own" },
      tribes: { parts: '.own [data-anchor="cell:0:b1"], .own [data-anchor="cell:0:c1"]' },
      gift: { parts: ".dk-piles figure:last-child .spot" },
      war: { parts: '.own [data-anchor="cell:0:b3"], .own [data-anchor="cell:0:c3"]' },
      finish: { parts: ".dk-side .total" },
      reveal: { parts: ".dk-rival" },
    },
  },
  spiders: {
    icon: gameIcon("long-legged-spider"),
    t: spiders,
    subjects: { web: { parts: ".dk-rival" }, offer: { parts: ".dk-offer" }, free: { parts: '.own [data-anchor="cell:0:d4"]' } },
  },
  mixed: {
    icon: gameIcon("forest"),
    t: mixed,
    subjects: {
      halves: { parts: '.own [data-anchor="cell:0:b1"], .own [data-anchor="cell:0:c1"], .own [data-anchor="cell:0:c2"]' },
      luck: { parts: '.own [data-anchor="cell:0:a1"]' },
    },
  },
};
