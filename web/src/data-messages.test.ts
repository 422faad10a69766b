// The compiler checks every message key that it can see. These tests cover the keys that are built from what the server sends.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { games } from "./games";
import { t as kit } from "./kit/i18n/messages";
import { t as box } from "./pages/box/messages";
import { t as hosting } from "./pages/play/hosting/messages";
import { t as app } from "./shell/messages";
import { t as club } from "./table/club/refusal-messages";

const internal = new URL("../../internal/", import.meta.url);
const goFiles = readdirSync(internal, { recursive: true }).filter((path) => /(?<!_test)\.go$/.test(path));

/** What the pattern captures in the Go files whose path is wanted. */
function found(pattern, wanted) {
  const texts = goFiles.filter(wanted).map((path) => readFileSync(new URL(path, internal), "utf8"));
  return [...new Set(texts.flatMap((text) => [...text.matchAll(pattern)].map(([, word]) => word)))].sort();
}

/** A game's own refusals are of illegal moves, which a board never offers. The rest serve the command line. */
const isServed = (path) => !/^(games|cli|engine|ai\/(sim|eval|train)|load|dev|store)\/|gametest/.test(path);

/** Codes with no "error." message, and why a player does not need one. A new code must be worded, or listed here. */
const unworded = {
  "a page words it, with its cause": "bad-record position-version record-version bad-position bad-export export-version",
  "the pages of studies word it":
    "no-study bad-study study-version bad-study-code study-too-long study-changed not-your-study too-many-studies",
  "only an operator meets it": "bad-url bad-proxy file-in-the-way no-guest not-playing operator-only no-luck",
  "the client builds no such request": `no-route wrong-method malformed bad-topic bad-clock bad-budget bad-seed bad-orders no-orders
    unknown-bot unknown-move unknown-option unknown-step inapplicable-option move-too-long batch-too-far
    preview-final needs-server no-result no-pairing club-table league-table fixed-setup`,
};

test("every refusal that a player can meet has words", () => {
  const codes = found(/(?:\b(?:Errorf|Refusal)\(|\bCode += )"([a-z]+(?:-[a-z]+)*)"/g, isServed);
  const excused = Object.values(unworded).flatMap((list) => list.split(/\s+/));
  expect(codes.filter((code) => ![app, club, hosting].some((words) => words.has(`error.${code}`)))).toEqual(excused.sort());
});

/** An order, or what the player or the server’s operator can do. */
const saysWhatToDo = /\p{L}ez(?!\p{L})(?<!\b[Vv]ous (?!pouvez)\p{L}+)|héberge doit/u;

test("every refusal says what to do next", () => {
  const refusals = Object.entries({ ...app.messages, ...club.messages, ...hosting.messages }).filter(([key]) =>
    key.startsWith("error."),
  );
  expect(refusals.length).toBeGreaterThan(50);
  expect(refusals.filter(([, [, french]]) => !saysWhatToDo.test(french))).toEqual([]);
});

const faults = /\b(?:Fault|fault|fail)\([^,"]+, "([a-z-]+)"/g;

test("every fault of a whole box has words", () => {
  const codes = found(faults, isServed);
  expect(codes).toContain("not-text");
  expect(codes.filter((code) => !box.has(`fault.${code}`))).toEqual([]);
});

test.each(games.filter(({ ownContent }) => ownContent))("every fault of an owner's file has words in $name", async ({ id }) => {
  const { t } = await import(`./games/${id}/messages/fault.ts`);
  const codes = found(faults, (path) => path.startsWith(`games/${id}/`));
  expect(codes).not.toEqual([]);
  expect(codes.filter((code) => !t.has(`fault.${code}`) && !box.has(`fault.${code}`))).toEqual([]);
});

test("every kind of step has its line in the log, but for seating and for moves, which a game tells", () => {
  const schema = readFileSync(new URL("api/schema.d.ts", import.meta.url), "utf8");
  const kinds = JSON.parse(`[${schema.match(/kind: (.*"take-back".*);/)[1].replaceAll("|", ",")}]`);
  expect(kinds.filter((kind) => !kit.has(`log.${kind}`))).toEqual(["join", "reseat", "move"]);
});
