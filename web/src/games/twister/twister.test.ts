import { expect, test } from "vitest";
import { fetchCatalog, openEngine, valuesOf } from "../../../e2e/engine";
import { language, languages } from "../../kit/i18n/i18n";
import { framed, oriented, zoomed } from "./board/dungeon/framing";
import { prepared } from "./e2e/prepare";
import { twister as entry } from "./entry";
import { t as advice } from "./messages/advice";
import { t } from "./messages/board";
import { verbEmblems } from "./pieces/emblems";
import { kindNotes, roomNotes, terrainNote, verbCaption } from "./pieces/explain";
import { twister } from "./twister";

const catalog = await fetchCatalog("twister");
twister.setCatalog(catalog);

/** Where everything lies: all that animating an event must get right. */
const things = ({ pieces, illusions, slots, players }) => ({
  pieces: pieces.map(({ token, square, wounded }) => `${token} ${square} ${wounded}`).toSorted(),
  illusions: illusions.map((illusion) => JSON.stringify(illusion)).toSorted(),
  rooms: slots.map(({ slot, face_up, room, turns }) => ({ slot, face_up, room, turns })),
  scores: players.map(({ score }) => score),
});

/** Between them, the offers of these positions bring about every event of play. */
const positions = [
  prepared(
    [
      ...["blue-wizard 2,2", "blue-charm-scroll 2,2", "blue-prophet 5,1", "blue-inversion-scroll 5,1", "blue-mekanork 5,5"],
      ...[
        "blue-speed-potion 5,5",
        "blue-illusionist 1,4",
        "blue-elemental-scroll 1,4",
        "blue-cleric 4,3",
        "blue-repulsion-ring 4,3",
      ],
      ...[
        "blue-thief 4,4 wounded",
        "blue-golem 12,2",
        "blue-rope 2,1",
        "blue-troll 12,7",
        "yellow-troll 3,3",
        "yellow-sword 3,3",
      ],
    ],
    {
      marks: { "1,5": "~", "12,2 e": "|", "13,7": "=~=", "2,4": "P", "3,4": "P", "2,5": "P", "3,5": "P" },
      rooms: { b1: { face_down: true, hidden: ["yellow-thief"] } },
    },
  ),
  prepared(
    [
      ...["blue-weapon-master 2,2", "blue-courtesan 4,2", "blue-prophet 1,4", "blue-confusion-scroll 1,4", "yellow-goblin 3,2"],
      ...["blue-red-dragon 3,8", "blue-pickpocket 3,1", "yellow-rope 3,2", "blue-goblin 20,3", "blue-fire-elemental 12,2"],
      "blue-treasure 12,2",
    ],
    { marks: { "13,2": "^" }, points: [4, 0], options: { "finish-turn": "on" } },
  ),
];

test("animating a step's events leaves everything where the engine has it, and each has its sentence", async () => {
  const { ask, close } = openEngine();
  const kinds = new Set();
  const seen = async () => (await ask({ op: "view", seat: -1 })).view;
  const check = async (seat, move) => {
    let view = await seen();
    const status = await ask({ op: "apply", seat, move });
    const after = await seen();
    for (const event of status.events) {
      kinds.add(event.type);
      const silent = ["recruited", "starter-picked", "stepped"].includes(event.type);
      expect(twister.narrate(event, ["A", "B", "C"]) === undefined, event.type).toBe(silent);
      view = twister.animate(view, event, after).view;
    }
    expect(things(view), move).toEqual(things(after));
    return { seat: status.to_act[0], decision: after.decision };
  };

  const { to_act } = await ask({ op: "new", game: "twister", players: 3, options: { army: "free" }, seed: 1 });
  for (let [seat] = to_act, seed = 0; seed < 200; seed++) {
    ({ seat } = await check(seat, (await ask({ op: "bot", seat, bot: "random", seed })).move));
  }
  for (const position of positions) {
    await ask({ op: "load", position });
    const { moves, plans } = await ask({ op: "legal", seat: 0 });
    for (const first of [...plans, ...moves.filter((move) => move.startsWith("potion"))]) {
      await ask({ op: "load", position });
      let { seat, decision } = await check(0, first);
      while (decision !== "action") {
        const { moves: answers } = await ask({ op: "legal", seat });
        ({ seat, decision } = await check(seat, answers.at(decision === "fight" && seat === 0 ? -1 : 0)));
      }
      if (first.endsWith("goblin; step e")) await check(0, "end");
    }
  }
  close();
  expect([...kinds].sort()).toEqual(valuesOf("TwisterEvent").sort());
}, 120_000);

test("every character, object, terrain and action explains itself in both languages", () => {
  for (const code of languages) {
    language.value = code;
    for (const { id } of catalog.kinds) expect(kindNotes(id).at(-1), id).toMatch(/\w.*\.$/);
    for (const { id } of catalog.terrains) expect(terrainNote(id), id).toMatch(/\w.*\.$/);
    for (const verb of Object.keys(verbEmblems)) expect(Object.values(verbCaption(verb)).slice(0, 2), verb).not.toContain("");
  }
  expect(Object.keys(verbEmblems)).toHaveLength(29);
});

/** The parts of an action, which take its name. */
const PARAMETERS = "room turn target side to carry object recover marker withdraw orient step stop".split(" ");

test("every decision and move that the server knows has words", () => {
  expect(valuesOf("TwisterDecision").filter((decision) => !t.has(`ask.${decision}`))).toEqual(["aim", "over"]);
  expect(valuesOf("TwisterVerb").filter((verb) => !advice.has(verb) && !verbCaption(verb).title)).toEqual(PARAMETERS);
});

test("advice tells apart namesakes of two colours", () => {
  language.value = "en";
  const view = { decision: "action", turn: { seat: 0 } };
  const say = (detail) => twister.advise([{ detail: { ...detail, square: "3,3" }, points: 0 }], view, ["Ana", "Ben"]).text;
  expect(
    ["blue-troll", "yellow-troll"].flatMap((who) => [say({ verb: "move", actor: who }), say({ verb: "place", token: who })]),
  ).toEqual([
    "Troll: Move, square 3,3",
    "Place Troll (Ana) on square 3,3",
    "Troll (Ben): Move, square 3,3",
    "Place Troll (Ben) on square 3,3",
  ]);
});

test.each([
  ["jump", "Jump"],
  ["vault", "Vault"],
  ["cross-wall", "Cross wall"],
])("advice names the load chosen for a %s", (verb, title) => {
  language.value = "en";
  const pieces = ["blue-wizard", "blue-rope"].map((token) => ({ token, square: "3,3" }));
  const say = (decision, load) => {
    const detail = { verb, actor: "blue-wizard", partial: true, load };
    return twister.advise([{ detail, points: 0 }], { decision, turn: { seat: 0 }, pieces }, []).text;
  };
  expect([say("action"), say("aim", ["blue-rope"]), say("aim")]).toEqual([
    `Wizard: ${title}`,
    `Wizard: ${title} (Keep Rope)`,
    `Wizard: ${title} (Leave Rope)`,
  ]);
});

test("a house room says so", () => {
  language.value = "en";
  const notes = (standing) => roomNotes({ pair: 1, clockwise: true, squares: [], standing }).join(" ");
  expect([notes("house"), notes("published")]).toEqual([expect.stringContaining("house"), expect.not.stringContaining("house")]);
});

test("the form offers the quick set-up first, only higher targets, and an owner's sets", () => {
  const request = {
    seats: ["me", "me", "me"],
    content: [{ text: "; set=no \r\nRoom id=5a pair=5 turn=cw set=Mine standing=U\r\n" }],
  };
  expect(entry.valuesOf("setup", ["secret", "quick"], request)).toEqual(["quick", "secret"]);
  expect(entry.valuesOf("target", ["auto", "5", "6", "7", "8"], request)).toEqual(["auto", "7", "8"]);
  expect(entry.valuesOf("rooms", ["preset"], request)).toEqual(["preset", "mine"]);
});

test("the camera zooms in only where squares are too small, and never leaves the board", () => {
  const board = { x: 0, y: 1, width: 22, height: 10 };
  const corner = { x: 0, y: 1, width: 3, height: 3 };
  expect(framed({ size: { x: 1100, y: 500 }, board }, corner)).toEqual({ scale: 50, x: 0, y: -50 });
  const phone = { size: { x: 380, y: 440 }, board: oriented(board, -90) };
  const close = framed(phone, oriented(corner, -90));
  expect(close).toEqual({ scale: 48, x: -48, y: 440 });
  expect(zoomed(phone, close, 1, undefined, { x: 999, y: -999 })).toEqual(close);
  expect(zoomed(phone, close, 0.01).scale).toBe(20);
});
