import type { Lessons } from "../../../kit/lessons";
import { t as firstGame } from "./first-game-messages";
import { t as kraken } from "./kraken-messages";
import { t as leviathan } from "./leviathan-messages";
import { t as outcasts } from "./outcasts-messages";

export const lessons: Lessons = {
  "first-game": {
    icon: gameIcon("jellyfish"),
    t: firstGame,
    subjects: {
      goal: { parts: ".ab-court" },
      allies: { parts: ".ab-hand" },
      monster: { parts: ".ab-gauge:has(i), .ab-latest" },
      take: { parts: ".ab-latest" },
      buy: { parts: ".ab-latest" },
      continue: { parts: ".ab-latest" },
      cost: { parts: '.spot:has([data-anchor="card:keeper"])' },
      federate: { parts: ".own .ab-federated" },
      hand: { parts: ".own .ab-federated" },
    },
  },
  outcasts: {
    icon: gameIcon("hood"),
    t: outcasts,
    subjects: { outcasts: { parts: '.spot:has([data-anchor="card:yeti-captain"])' }, victim: { parts: ".ab-domain" } },
  },
  kraken: {
    icon: gameIcon("giant-squid"),
    t: kraken,
    subjects: {
      kraken: { parts: ".ab-hand .spot:last-of-type" },
      nebulis: { parts: ".own .stats" },
      buy: { parts: ".ab-latest" },
      search: { parts: ".ab-tray" },
      stop: { parts: ".ab-tray" },
      hoard: { parts: ".ab-domain" },
      figure: { parts: ".ab-rival .ab-figure" },
    },
  },
  leviathan: {
    icon: gameIcon("sea-serpent"),
    t: leviathan,
    subjects: {
      border: { parts: ".ab-border" },
      kill: { parts: '.spot:has([data-anchor="card:leviathan-02"])' },
      scourge: { parts: ".own .ab-figure" },
      wounds: { parts: ".ab-rival .stats" },
    },
  },
};
