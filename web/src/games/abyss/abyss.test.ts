import { expect, test } from "vitest";
import { fetchCatalog, randomSteps } from "../../../e2e/engine";
import { abyss } from "./abyss";
import { t as asks } from "./ask-messages";
import { powerText } from "./card-text";
import { cardEmblem } from "./emblems";

const catalog = await fetchCatalog("abyss");
abyss.learn(catalog);

/** Where the cards, tiles and goods lie: what staging an event must get right. */
const pieces = ({ deck, discard, track, council, court, available, players }) => ({
  deck,
  discard,
  track,
  council,
  court: court.map(({ card }) => card),
  available: available.map(({ location }) => location).sort(),
  players: players.map(({ pearls, keys, nebulis, wounds, hand, hand_size, federated, free, locations }) => ({
    counts: [pearls, keys, nebulis, wounds, hand_size],
    cards: [hand, federated, free].map((cards) => cards.toSorted()),
    locations: locations.map(({ location, under }) => [location, ...under.toSorted()].join()).sort(),
  })),
});

test("staging a step's events leaves every piece where the engine has it, and each decision has its sentence", async () => {
  const setups = Array.from({ length: 6 }, (_, i) => ({
    game: "abyss",
    players: 3,
    options: { "de-profundis": "on", kraken: "on", leviathan: i % 2 ? "on" : "off" },
  }));
  for await (const { before, events, after, name } of randomSteps(setups, "done")) {
    let view = before;
    for (const event of events) {
      abyss.narrate(event, ["A", "B", "C"]);
      if (event.type !== "game-ended") view = abyss.stage(view, event, after).view;
    }
    expect(pieces(view), name).toEqual(pieces(after));
    expect(asks.has(after.question?.step ?? "over"), name).toBe(true);
  }
}, 120_000);

test("every lord has an emblem of its own, and words for any power", () => {
  expect(new Set(catalog.lords.map(({ id }) => cardEmblem(id))).size).toBe(63);
  for (const { id, timing } of catalog.lords) expect(powerText({ outcasts: [] }, id) === "", id).toBe(timing === "none");
});
