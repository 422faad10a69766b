import { readdirSync, readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { Server } from "../../../../e2e/server";
import { language, languages } from "../../../kit/i18n/i18n";
import { setCatalog } from "../catalog";
import { twister } from "../entry";
import { blankRoom, pairsOf, tapped, withPair } from "./drawing";
import { faultText } from "./fault-text";
import { blankSheet, boardOf, idFor, sheetText, withPlayers, withPlot, withSide } from "./sheet";

const server = await new Server().start();
afterAll(() => server.remove());
const at = `${server.url}/api/v1/games/twister`;
const read = async (files) => (await fetch(`${at}/inventory`, { method: "POST", body: JSON.stringify({ files }) })).json();
setCatalog(await (await fetch(`${at}/catalog`)).json());
const house = await read([]);
const ours = (id) => house.scenarios.find(({ about }) => about.id === id);
const ownRooms = (inventory) => inventory.rooms.filter(({ file }) => file);

async function reread(sheet) {
  const text = sheetText({ ...sheet, about: { ...sheet.about, id: "mine" } }, boardOf(house, sheet.sides.length));
  const answer = await read([{ name: "mine.txt", text }]);
  return answer.scenarios?.at(-1) ?? answer.detail;
}

test("every room is read back as it was drawn", async () => {
  const drawn = house.rooms.map(({ room }) => ({ ...room, id: `x${room.id}`, pair: room.pair + 100, standing: "own" }));
  const inventory = await read(withPair([], house, [], drawn));
  expect(ownRooms(inventory).map(({ room }) => room)).toEqual(drawn);
});

test("redrawing a pair keeps the comments and the other pairs, and the last pair takes its file along", async () => {
  const twins = (pair) => [blankRoom(pair, true), blankRoom(pair, false)];
  const [{ text }] = withPair([], house, [], [...twins(6).toReversed(), ...twins(5)]);
  let files = [{ name: "mine.txt", text: `; my tiles\n${text}` }];
  let inventory = await read(files);
  const bridged = tapped(tapped(blankRoom(6, true), "water-bridge", 0), "water-bridge", 0);
  files = withPair(files, inventory, pairsOf(ownRooms(inventory))[1], [bridged, blankRoom(6, false)]);
  inventory = await read(files);
  expect(files[0].text).toMatch(/^; my tiles\n/);
  expect(ownRooms(inventory).map(({ room }) => [room.id, room.upright])).toEqual([
    ["5a", []],
    ["5b", []],
    ["6a", [0]],
    ["6b", []],
  ]);
  files = withPair(files, inventory, pairsOf(ownRooms(inventory))[0], []);
  inventory = await read(files);
  expect(withPair(files, inventory, ownRooms(inventory), [])).toEqual([]);
});

test("our scenarios are read back as they were written, and the form knows their names and players", async () => {
  for (const sheet of house.scenarios) {
    expect(await reread(sheet)).toEqual({ ...sheet, file: "mine.txt", about: { ...sheet.about, id: "mine", house: false } });
    expect(twister.playersFor("scenario", sheet.about.id)).toBe(sheet.sides.length);
    for (const code of languages) {
      language.value = code;
      expect(twister.valueText("scenario", sheet.about.id).title).toBe(sheet.about.name[code]);
    }
  }
});

test("a new scenario is sound for any number of players", async () => {
  for (const players of [2, 3, 4])
    expect((await reread(withPlayers(blankSheet(house), players, house))).sides).toHaveLength(players);
});

test("tokens follow their room, and leave with their army", () => {
  const [hunt, board] = [ours("dragon-hunt"), boardOf(house, 2)];
  const lair = hunt.rooms.find(({ slot }) => slot === "b2");
  const dragon = (sheet) => sheet.placed.find(({ token }) => token === "yellow-red-dragon");
  expect(dragon(withPlot(hunt, board, "b2", { ...lair, turns: 1 })).square).toBe("9,9");
  expect(dragon(withPlot(hunt, board, "b2", { ...lair, lie: "down" }))).toEqual({ token: "yellow-red-dragon", slot: "b2" });
  expect(dragon(withPlot(hunt, board, "b2", undefined))).toBeUndefined();
  expect(dragon(withSide(hunt, 1, { ...hunt.sides[1], army: ["troll"] }))).toBeUndefined();
  const traded = withPlot(hunt, board, "b2", { ...lair, room: "54a" });
  expect(traded.rooms.find(({ slot }) => slot === "a1").room).toBe(lair.room);
});

test("an id reads like its name, and is not taken", () => {
  expect(["L’Été des trolls !", "Duel", "None", "龍"].map((name) => idFor(name, house))).toEqual([
    "l-ete-des-trolls",
    "duel-2",
    "none-2",
    "scenario",
  ]);
});

test("every fault of a scenario has words", () => {
  const folder = new URL("../../../../../internal/games/twister/", import.meta.url);
  const source = readdirSync(folder)
    .filter((name) => /^content_scenario\w*(?<!_test)\.go$/.test(name))
    .map((name) => readFileSync(new URL(name, folder), "utf8"));
  const codes = [...source.join().matchAll(/r\.(?:fault|unknown)\(.*?, "([a-z-]+)", /g)].map(([, code]) => code);
  expect(codes.length).toBeGreaterThan(30);
  for (const code of codes)
    expect(faultText(code, { word: "x", scenario: "x", earlier: 1, most: 1, count: 1, square: "1,1" }), code).toBeTruthy();
});
