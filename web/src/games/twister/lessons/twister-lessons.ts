import type { Lessons } from "../../../kit/lessons";
import { t as combat } from "./combat-messages";
import { t as firstGame } from "./first-game-messages";
import { t as magic } from "./magic-messages";

export const lessons: Lessons = {
  "first-game": {
    icon: gameIcon("gears"),
    t: firstGame,
    subjects: {
      goal: { parts: ".tw-line.tw-seat-1, .tw-player .total" },
      heroes: {
        parts: '[data-token="blue-goblin"] .spot, [data-token="blue-mekanork"] .spot, [data-token="blue-warrior"] .spot',
        marks: ["blue-goblin", "blue-mekanork", "blue-warrior", "c1"],
      },
      wounded: { parts: '[data-token="yellow-thief"] .spot', marks: ["yellow-thief", "c1"] },
      card: { marks: ["c1"] },
      end: { marks: ["d1"] },
      "card-again": { marks: ["c1"] },
    },
  },
  combat: {
    icon: gameIcon("crossed-swords"),
    t: combat,
    subjects: {
      spoils: { parts: '[data-token="yellow-armor"] .spot', marks: ["yellow-armor", "b1"] },
      strength: {
        parts: '[data-token="blue-warrior"] .spot, [data-token="yellow-warrior"] .spot',
        marks: ["blue-warrior", "yellow-warrior", "b1"],
      },
      wounded: { parts: '[data-token="yellow-warrior"] .spot', marks: ["yellow-warrior", "b1"] },
      card: { marks: ["b1"] },
      end: { marks: ["b1"] },
      "card-again": { marks: ["b1"] },
    },
  },
  magic: {
    icon: gameIcon("fairy-wand"),
    t: magic,
    subjects: {
      blocked: { parts: ".tw-illusion .spot", marks: ["b1"] },
      users: {
        parts: '[data-token="blue-wizard"] .spot, [data-token="blue-prophet"] .spot, [data-token="blue-illusionist"] .spot',
        marks: ["blue-wizard", "blue-prophet", "blue-illusionist", "b1"],
      },
      card: { marks: ["b1"] },
      dead: { parts: '[data-token="yellow-barbarian"] .spot', marks: ["yellow-barbarian", "c1", "blue-wizard"] },
    },
  },
};
