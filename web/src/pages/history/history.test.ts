import Papa from "papaparse";
import { expect, test } from "vitest";
import { games } from "../../games";
import { language } from "../../kit/i18n/i18n";
import { historyCsv } from "./csv";
import { headToHead } from "./encounters";
import { filterOf, matching, withCondition } from "./filter";

const [{ id: game }, { id: otherGame }] = games;

/** The player has the first seat. */
const played = (seats, result, rest) => ({
  game,
  updated: "2027-01-31T20:15:00.5Z",
  players: seats.length + 1,
  options: {},
  my_seats: [0],
  seats: [{ name: "Ana" }, ...seats],
  people: ["", ...seats.map(({ key = "" }) => key)],
  result,
  places: result?.places,
  ...rest,
});
const records = (...all) => headToHead(all).map(({ group, name, ahead, level, behind }) => [group, name, ahead, level, behind]);

test("a person is one opponent under any name, two namesakes are two, and bots are apart", () => {
  language.value = "en";
  expect(
    records(
      played([{ key: "b", name: "Benoît" }, { bot: "easy" }, { bot: "easy" }], { scores: [5, 5, 1, 9], places: [2, 2, 4, 1] }),
      played([{ key: "b", name: "Ben" }], { scores: [9, 5], places: [1, 2] }),
      played([{ key: "c", name: "Ben" }], { scores: [5, 9], places: [2, 1] }),
      played([{ key: "c", name: "Ben" }], { scores: [5, 9], places: [2, 1] }, { origin: "imported" }),
    ),
  ).toEqual([
    ["people", "Benoît", 1, 1, 0],
    ["bots", "Easy bot", 0, 0, 1],
    ["people", "Ben", 0, 0, 1],
  ]);
});

test("two who share a device have one record, whichever seats they take", () => {
  const shared = (seats) => played([{}], { scores: [9, 5], places: [1, 2] }, { my_seats: [0, 1], seats });
  const [ana, zoe] = [{ name: "Ana" }, { name: "Zoé" }];
  expect(records(shared([zoe, ana]), shared([ana, zoe]), shared([zoe, ana]))).toEqual([["shared", "Ana against Zoé", 1, 0, 2]]);
});

test("filters combine, and another game lifts those on options", () => {
  const result = { scores: [1, 2], places: [2, 1] };
  const all = [
    played([{ bot: "easy" }], result, { options: { x: "on" } }),
    played([{ bot: "easy" }], result, { options: { x: "off" } }),
    played([{ bot: "expert" }], result, { options: { x: "on" } }),
    played([{ bot: "easy" }], result, { options: { x: "on" }, game: otherGame }),
  ];
  const filter = filterOf(new URLSearchParams(`game=${game}&against=bot:easy&option.x=on&fbclid=1`));
  expect(matching(all, filter)).toEqual([all[0]]);
  expect(withCondition(filter, "game", otherGame)).toEqual({ game: otherGame, against: "bot:easy" });
});

test.each([
  ["en", ",", { Opponents: `'=1+1;"x",'=y;'@z`, Result: "Lost", Margin: "-4", Lords: "5", Locations: "0" }],
  ["fr", ";", { Adversaires: `'=1+1;"x",'=y;'@z`, Résultat: "Défaite", Écart: "-4", Seigneurs: "5", Lieux: "0" }],
])(
  "the CSV in %s reads back, with a name as text and a negative margin as a number",
  async (code, delimiter, cells) => {
    language.value = code;
    const outcome = { score: 5, margin: -4, won: false };
    const parts = { lords: [5, 2], locations: [0, 7] };
    const csv = await historyCsv([
      played([{ bot: "easy" }], undefined, { abandoned: true }),
      played([{ key: "b", name: `=1+1;"x",=y;@z` }], { scores: [5, 9] }, { outcome, parts }),
    ]);
    const { data, errors } = Papa.parse(csv, { header: true, delimiter });
    expect(errors).toEqual([]);
    expect(data).toMatchObject([{}, { ...cells, "Date (UTC)": "2027-01-31 20:15:00" }]);
  },
  60_000,
);
