import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";
import { games } from "./games";

/** What each folder of src may import, beside itself. "games" is the list, and "game" any one game’s folder. */
const mayImport = {
  "main.tsx": ["app"],
  app: ["games", "kit", "api"],
  games: ["game", "kit"],
  game: ["kit", "api"],
  kit: ["api"],
  api: [],
  worker: [],
};

const gameOf = (path) => path.match(/^games\/([^/]+)\//)?.[1];
const layerOf = (path) => (gameOf(path) ? "game" : path.split("/")[0]);
const isTest = (path) => /\.test(\.ts)?$|(^|\/)e2e\//.test(path);

function allows(from, to) {
  const game = gameOf(from);
  if (isTest(to)) return false;
  if (game && to.startsWith(`../../internal/games/${game}/`)) return true; // a sample file, from its own engine
  return layerOf(from) === layerOf(to) ? game === gameOf(to) : mayImport[layerOf(from)]?.includes(layerOf(to));
}

/** How one source file breaks the layout of docs/architecture.md. */
function faultsOf(path, text) {
  const imported = [...text.matchAll(/(?:from |import |import\(|url\()"(\.[^"]*)"/g)].map(([, to]) => join(dirname(path), to));
  const faults = imported.filter((to) => !allows(path, to)).map((to) => `${path} imports ${to}`);
  if (!Object.hasOwn(mayImport, layerOf(path))) faults.push(`${path} is in no known folder`);
  // A game may speak of another, as a spin-off does in its credits. The API’s types are generated from every game.
  if (gameOf(path) || path === "games/index.ts" || path === "api/schema.d.ts") return faults;
  const words = text.replace(/([a-z])([A-Z])/g, "$1 $2");
  const named = games.filter(({ id }) => new RegExp(`(?<![a-z])${id}(?![a-z])`, "i").test(words));
  return [...faults, ...named.map(({ id }) => `${path} names ${id}`)];
}

test("every source file keeps to the layout", () => {
  const paths = readdirSync(import.meta.dirname, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.(tsx?|css)$/.test(path) && !isTest(path));
  expect(new Set(paths.map(layerOf))).toEqual(new Set(Object.keys(mayImport)));
  expect(paths.flatMap((path) => faultsOf(path, readFileSync(join(import.meta.dirname, path), "utf8")))).toEqual([]);
});

const [{ id: one }, { id: other }] = games;

test.each([
  ["kit/log.tsx", 'import { t } from "../app/messages";', "imports app/messages"],
  ["kit/log.tsx", 'import type { games } from "../games";', "imports games"],
  ["kit/log.tsx", 'import { reach } from "../../e2e/play";', "imports ../e2e/play"],
  ["app/home.tsx", `const board = await import("../games/${one}/board");`, `imports games/${one}/board`],
  [`games/${one}/board.tsx`, `import "../${other}/board.css";`, `imports games/${other}/board.css`],
  [`games/${one}/board.tsx`, 'import { api } from "../../app/api";', "imports app/api"],
  [`games/${one}/board.tsx`, 'import { games } from "..";', "imports games"],
  [`games/${one}/board.tsx`, 'import { prepare } from "./e2e/prepare";', `imports games/${one}/e2e/prepare`],
  ["app/stage.css", `.stage .${one} { gap: 0 }`, `names ${one}`],
  ["helpers/list.ts", "", "is in no known folder"],
])("%s is caught with %s", (path, text, fault) => {
  expect(faultsOf(path, text)).toContain(`${path} ${fault}`);
});
