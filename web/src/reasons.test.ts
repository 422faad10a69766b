// The engine's tests show that each reason comes true. These show that the sentence for it says the same.
import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { fetchCatalog } from "../e2e/engine";
import { games } from "./games";
import { language, languages } from "./kit/i18n/i18n";
import { explained } from "./table/coach/outlook";

const modules = {};
const view = { outcasts: [] };

beforeAll(async () => {
  for (const entry of games) {
    modules[entry.id] = await entry.load();
    modules[entry.id].setCatalog(await fetchCatalog(entry.id));
  }
}, 120_000);

/** A reason is written "kind subject object: before count", then whether it is the higher count, and for or against the move. */
function say(game, written, code) {
  const [[kind, subject, object], [before, count, side, judgement]] = written.split(": ").map((part) => part.split(" "));
  const reason = { kind, subject, object, before: +before, count: +count, higher: side === "higher", good: judgement === "for" };
  language.value = code;
  return explained(modules[game], reason, view, ["Ana", "Ben"])?.text;
}

test.each([
  ["conspiracy", "pearl-master: 1 1 higher for", "Keeps the Pearl Master.", "Garde le Maître des Perles."],
  ["conspiracy", "pearl-master: 1 0 lower against", "Loses the Pearl Master.", "Perd le Maître des Perles."],
  ["conspiracy", "pearls: 2 3 lower against", "Goes up only to 3 pearls (+1).", "Ne monte qu’à 3 perles (+1)."],
  ["conspiracy", "open-keys: 1 1 lower against", "Stays at only 1 open key.", "Reste à seulement 1 clé libre."],
  [
    "conspiracy",
    "largest-pile: 1 3 higher against",
    "Leaves a pile of 3 lords on the table.",
    "Laisse une défausse de 3 seigneurs sur la table.",
  ],
  ["conspiracy", "win: 0 1 higher for", "Wins the game.", "Gagne la partie."],
  ["drako", "wars: 2 1 lower for", "Goes down to 1 war (−1).", "Descend à 1 guerre (−1)."],
  ["drako", "wars: 2 2 higher against", "Still has 2 wars.", "A toujours 2 guerres."],
  ["drako", "spider: 1 0 lower for", "Gets the spider out of the kingdom.", "Chasse l’araignée du royaume."],
  ["abyss", "pearls: 5 4 higher for", "Goes down only to 4 pearls (−1).", "Ne descend qu’à 4 Perles (−1)."],
  ["abyss", "card jailer: 0 1 higher for", "Gains the Jailer, worth 7 points.", "Obtient le Geôlier (7 points)."],
  [
    "twister",
    "danger blue-thief yellow-warrior: 0 1 higher against",
    "Leaves the Thief within reach of the Warrior (Ben).",
    "Laisse la Voleuse à portée du Guerrier (Ben).",
  ],
  ["twister", "rival-harm yellow-acrobat: 1 2 higher for", "Kills the Acrobat (Ben).", "Tue l’Acrobate (Ben)."],
  ["twister", "rival-harm yellow-troll: 1 1 lower against", "Leaves the Troll (Ben) alive.", "Laisse le Troll (Ben) en vie."],
  ["twister", "harm blue-goblin: 0 1 higher against", "Gets the Goblin wounded.", "Fait blesser le Gobelin."],
  [
    "twister",
    "exit blue-goblin: 1 1 lower against",
    "Leaves the Goblin in the labyrinth.",
    "Laisse le Gobelin dans le labyrinthe.",
  ],
  ["twister", "combat-card: 6 5 lower against", "Spends the +6 Combat card.", "Dépense la carte Combat +6."],
  ["twister", "a-later-kind: 0 1 higher for", undefined, undefined],
])("%s says %s", (game, written, ...sentences) => {
  expect(languages.map((code) => say(game, written, code))).toEqual(sentences);
});

/** The components that a kind of factor is about. */
const about = {
  abyss: { card: "jailer" },
  drako: { "legend-held": "three-dragons", "legend-met": "three-dragons" },
  twister: Object.fromEntries(
    ["harm", "rival-harm", "exit", "rival-exit", "danger", "target", "holds"].map((kind) => [kind, "blue-thief blue-key"]),
  ),
};

test.each(games)("$name has a whole sentence for each kind of factor that its rules list", ({ id }) => {
  const source = readFileSync(new URL(`../../internal/games/${id}/factors.go`, import.meta.url), "utf8");
  const kinds = [...source.replace(/\/\/.*/g, "").matchAll(/"([a-z-]+)"/g)].map(([, kind]) => kind);
  expect(kinds.length).toBeGreaterThan(7);
  for (const kind of kinds) {
    for (const code of languages) {
      const written = `${[kind, about[id]?.[kind] ?? []].flat().join(" ")}: 0 1 higher for`;
      expect(say(id, written, code), written).toMatch(/^\p{Lu}[^{}]+[^ ]\.$/u);
    }
  }
});
