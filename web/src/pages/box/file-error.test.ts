// The real server refuses real files here, so that the words are checked against the args that it sends.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Server } from "../../../e2e/server";
import { Refusal } from "../../api/refusal";
import { language } from "../../kit/i18n/i18n";
import { fileErrorOf } from "./file-error";

const server = new Server();
beforeAll(() => server.start());
afterAll(() => server.remove());

const HEADER = "id;cost;races;required_race;points;key_tokens;timing;price;power;n;arg";
const CARD = "eel;8;2;crab;6;0;once;-;pearls;2;-";
const outcasts = (from, to) => ["abyss", `${HEADER}\n${CARD}`.replace(from, to)];
const duel = readFileSync(new URL("../../../../internal/games/twister/data/scenarios/duel.txt", import.meta.url), "utf8");

test.each([
  ["a missing column", outcasts("races;", "peuples;"), /lacks the column races: add it/, /manque la colonne races .*ajoutez-la/],
  ["two missing columns", outcasts(";n;arg", ""), /the columns n, arg/, /les colonnes n, arg/],
  ["a repeated column", outcasts(/arg\n(.*)/, "arg;cost\n$1;8"), /column cost twice/, /deux fois la colonne cost/],
  ["an unknown power", outcasts("pearls", "fly"), /unknown.*pearls, steal-pearls/, /inconnu.*pearls, steal-pearls/],
  ["a timing that the power lacks", outcasts("once", "end"), /timing takes: once, start/, /timing accepte.*once, start/],
  ["an amount out of range", outcasts("pearls;2", "pearls;12"), /n takes: 1–9/, /n accepte.*1–9/],
  ["an unknown race", outcasts("crab", "cat"), /one of: .*crab/, /ces mots.*crab/],
  [
    "a scenario whose room is gone",
    ["twister", duel.replace(/^scenario.*/m, "scenario: mine").replace(/^(room \w+:) \w+/m, "$1 77a")],
    /“The quarter-hour duel” uses the room “77a”/,
    /«\sLe duel d’un quart d’heure\s» utilise la salle «\s77a\s»/,
  ],
])("the refusal of %s says what to change, in both languages", async (_, [game, text], en, fr) => {
  const response = await fetch(`${server.url}/api/v1/games/${game}/inventory`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ files: [{ name: "mine.txt", text }] }),
  });
  const refusal = new Refusal(await response.json());
  for (const [code, words] of Object.entries({ en, fr })) {
    language.value = code;
    expect((await fileErrorOf(refusal, "mine.txt")).text).toMatch(words);
  }
});
