import { expect, test } from "vitest";
import { fetchCatalog, randomSteps } from "../../../e2e/engine";
import { language, languages } from "../../kit/i18n/i18n";
import { nextCorner } from "./catalog";
import { drako } from "./drako";
import { t } from "./messages/card";
import { cardNotes, legendNotes } from "./pieces/card-text";

const catalog = await fetchCatalog("drako");
drako.setCatalog(catalog);

/** Where every card lies: all that animating an event must get right. */
const pieces = ({ deck, discard, hand, river, kingdoms }) => ({
  deck,
  discard,
  hand,
  river: river.map(({ legend }) => legend),
  kingdoms: kingdoms.map(({ cells, legends }) => ({ legends, cells: cells.map(({ tamed: _, ...cell }) => cell) })),
});

test("animating a step's events leaves every card where the engine has it, and each has its sentence", async () => {
  const options = { spiders: "on", mixed: "on", legends: "on" };
  const kinds = new Set();
  for await (const { before, events, after, name } of randomSteps(
    Array.from({ length: 30 }, (_, i) => ({ game: "drako", players: i < 4 ? 4 - (i % 2) : 2, options })),
    "draw",
  )) {
    let view = before;
    for (const event of events) {
      kinds.add(event.type);
      expect(drako.narrate(event, ["A", "B", "C", "D"])).toBeDefined();
      // These two jump to the step's own view, which would prove nothing.
      if (event.type !== "turn-began" && event.type !== "game-ended") view = drako.animate(view, event, after).view;
    }
    expect(pieces(view), name).toEqual(pieces(after));
  }
  expect(kinds.size).toBe(18);
}, 120_000);

test("the cards that rest on a house ruling say so, and no other does", () => {
  for (const code of languages) {
    language.value = code;
    const mixed = catalog.cards.filter(({ id }) => cardNotes(id).includes(t("mixed.house")));
    expect(mixed.map(({ kind }) => kind)).toEqual(Array(6).fill("mixed"));
    const legends = catalog.legends.filter(({ id, points }) => legendNotes({ legend: id, points }).includes(t("legend.house")));
    expect(legends.map(({ id }) => id)).toEqual(["four-terrains", "three-dragons", "three-portals"]);
  }
});

test("a mixed terrain turns clockwise", () => {
  expect(["nw", "ne", "se", "sw"].map((corner) => nextCorner(corner))).toEqual(["ne", "se", "sw", "nw"]);
});
