import { expect, test } from "vitest";
import { fetchCatalog, randomSteps, valuesOf } from "../../../e2e/engine";
import { language } from "../../kit/i18n/i18n";
import { abyss } from "./abyss";
import { t as advice } from "./messages/advice";
import { t as asks } from "./messages/ask";
import { t as log } from "./messages/log";
import { powerText } from "./pieces/card-text";
import { cardEmblem } from "./pieces/emblems";

const catalog = await fetchCatalog("abyss");
abyss.setCatalog(catalog);

/** Where the cards, tiles and goods lie: what animating an event must get right. */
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

test("animating a step's events leaves every piece where the engine has it, and each decision has its sentence", async () => {
  const setups = Array.from({ length: 6 }, (_, i) => ({
    game: "abyss",
    players: 3,
    options: { "de-profundis": "on", kraken: "on", leviathan: i % 2 ? "on" : "off" },
  }));
  for await (const { before, events, after, name } of randomSteps(setups, "done")) {
    let view = before;
    for (const event of events) {
      abyss.narrate(event, ["A", "B", "C"]);
      if (event.type !== "game-ended") view = abyss.animate(view, event, after).view;
    }
    expect(pieces(view), name).toEqual(pieces(after));
    expect(asks.has(after.question?.step ?? "over"), name).toBe(true);
  }
}, 120_000);

/** The steps that the rules take without asking anyone. */
const UNASKED = `begin-turn end-turn federate-hands end-game reveal-card draw-tokens clear-track discard-payment arrive tend-court
  outcast-power examine-figure draw-loot strike`.split(/\s+/);
/** The events that the log tells under another key, or leaves to the board. */
const TOLD_OTHERWISE = ["turn-began", "court-slid", "card-arrived", "goods-changed", "end-triggered"];

test("every decision, move, event, reason and ending that the server knows has words", () => {
  const wordless = (t, schema, prefix = "") => valuesOf(schema).filter((value) => !t.has(prefix + value));
  expect(wordless(asks, "AbyssStep")).toEqual(UNASKED);
  expect(wordless(advice, "AbyssVerb")).toEqual([]);
  expect(wordless(log, "AbyssEvent").sort()).toEqual(TOLD_OTHERWISE.sort());
  expect([...wordless(log, "AbyssReason", "reason."), ...wordless(log, "AbyssEnding", "end.")]).toEqual([]);
});

test("advice on a payment that is under way names the lord", () => {
  language.value = "en";
  const view = { outcasts: [], question: { step: "pay", card: "miller" } };
  const pay = { detail: { verb: "pay", objects: ["crab-4"] } };
  const done = { detail: { verb: "done", objects: [], payment: { allies: ["crab-4"], shortfall: 2 } } };
  expect(abyss.advise([pay], view, []).text).toBe("Pay for the Miller with Crab 4");
  expect(abyss.advise([pay, done], view, []).text).toBe("Pay for the Miller with Crab 4, plus 2 pearls");
});

test("advice tells apart leviathans of the same races", () => {
  language.value = "en";
  const say = (verb, ...objects) => abyss.advise([{ detail: { verb, objects } }], {}, []).text;
  expect([say("attack", "leviathan-01", "crab-1"), say("wound", "leviathan-02")]).toEqual([
    "Attack leviathan no. 1 (Crab and Jellyfish) with Crab 1",
    "Wound leviathan no. 2 (Crab and Jellyfish)",
  ]);
});

test("every lord has an emblem of its own, and words for any power", () => {
  expect(new Set(catalog.lords.map(({ id }) => cardEmblem(id))).size).toBe(63);
  for (const { id, timing } of catalog.lords) expect(powerText({ outcasts: [] }, id) === "", id).toBe(timing === "none");
});
