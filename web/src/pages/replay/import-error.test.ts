import { afterAll, beforeAll, expect, test } from "vitest";
import { Server } from "../../../e2e/server";
import { Refusal } from "../../api/refusal";
import { games } from "../../games";
import { language } from "../../kit/i18n/i18n";
import { importErrorText } from "./import-error";

const server = new Server();
let cookie = "";
let record = { steps: [] };

async function call(path, body = undefined) {
  const response = await fetch(`${server.url}/api/v1${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: { cookie, "content-type": "application/json" },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
  return response.json();
}

beforeAll(async () => {
  await server.start();
  await call("/guests", { name: "Ana" });
  let table = await call("/tables", { game: games[0].id, seats: ["me", "me:Ben"] });
  while (table.status === "playing")
    table = await call(`/tables/${table.id}/moves`, { seq: table.seq, move: table.moves[0].move });
  record = await call(`/tables/${table.id}/record`);
  language.value = "fr";
});
afterAll(() => server.remove());

const withStep = (change) => ({ ...record, steps: record.steps.with(3, { ...record.steps[3], ...change }) });

test.each([
  ["a text", () => "Dear Ana", "n’est pas une partie enregistrée"],
  ["other JSON", () => ({ name: "Ana" }), "n’est pas une partie enregistrée"],
  ["half a download", () => JSON.stringify(record).slice(0, 2000), "est incomplet"],
  ["a missing step", () => ({ ...record, steps: record.steps.toSpliced(3, 1) }), "l’étape 5 se trouve à la place de l’étape 4"],
  ["a step with no position", () => withStep({ position: undefined }), "abîmé à l’étape 4"],
  ["an unknown event", () => withStep({ events: [{ public: { type: "picnic" } }] }), "abîmé à l’étape 4"],
  ["a game with no end", () => ({ ...record, steps: record.steps.slice(0, 4), result: undefined }), "avant la fin de la partie"],
  ["a missing seat", () => ({ ...record, seats: [] }), "Ce fichier est abîmé"],
  ["a later format", () => ({ ...record, version: 99 }), "Tablée plus récent"],
])("the server’s refusal of %s is told in French", async (_, file, words) => {
  expect(importErrorText(new Refusal(await call("/imports", file())))).toContain(words);
});
