// Holds the client to the layout that docs/architecture.md describes.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";
import { games } from "./games";

const MOST_FILES = 25;
const MOST_COLUMNS = 140;

/** What each layer may import, beside itself. "games" is the list of games, "game" one game’s folder and "page" one page’s. */
const mayImport = {
  main: ["routes", "shell", "api"],
  routes: ["page", "shell", "kit", "api"],
  page: ["table", "shell", "offline", "games", "kit", "api", "types"],
  table: ["shell", "games", "kit", "api", "types"],
  shell: ["offline", "spawn", "games", "kit", "api", "types", "worker"],
  games: ["game", "kit"],
  game: ["kit", "types"],
  kit: ["types"],
  worker: ["api", "offline", "copy"],
  offline: ["api", "copy", "device", "kit", "worker"],
  api: ["client", "types"],
  client: ["api", "offline", "copy", "types"],
  device: ["copy", "spawn", "types"],
  spawn: [],
  copy: ["types"],
  types: [],
};

/** The files that are a layer of their own. */
const layerOfFile = {
  "main.tsx": "main",
  "shell/app.tsx": "routes",
  "games/index.ts": "games",
  "api/client.ts": "client",
  "api/server.ts": "client",
  "offline/copy.ts": "copy",
  "device/spawn.ts": "spawn",
  "device/protocol.ts": "types",
  "api/types.ts": "types",
  "api/schema.d.ts": "types",
};

/** These fetch the client’s own files, and no route. */
const FETCH_FILES = ["device/worker/module.ts", "offline/download.ts", "worker/files.ts"];

const ownerOf = (path) => path.match(/^(games|pages)\/[^/]+\//)?.[0];
const layerOf = (path) => layerOfFile[path] ?? (ownerOf(path) ? path.slice(0, 4) : path.split("/")[0]);
const isTest = (path) => /\.test\.ts$|(^|\/)e2e\//.test(path);

function filesIn(folder) {
  const root = join(import.meta.dirname.replaceAll("\\", "/"), folder);
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map(({ parentPath, name }) => join(parentPath.replaceAll("\\", "/"), name));
  return paths.map((path) => [join(folder, path.slice(root.length + 1)), readFileSync(path, "utf8")]);
}

/** The text of every file of src and e2e, by its path from src. */
const files = new Map([...filesIn("."), ...filesIn("../e2e")]);
const code = [...files].filter(([path]) => /\.(tsx?|css)$/.test(path));
const sources = code.filter(([path]) => !isTest(path));

/** The files that one imports, be it only for their types or only on demand. */
function importsOf(path, text) {
  return [...text.matchAll(/(?:from |import |import\(|url\()"(\.[^"?]*)/g)].map(([, specifier]) => {
    const to = join(dirname(path), specifier);
    return [".ts", ".tsx", ".d.ts", "/index.ts"].map((ending) => to + ending).find((file) => files.has(file)) ?? to;
  });
}

function allows(from, to) {
  const owner = ownerOf(from);
  if (isTest(to)) return false;
  if (owner && to.startsWith(`../../internal/${owner}`)) return true; // a sample file, from the game’s own engine
  return layerOf(from) === layerOf(to) ? owner === ownerOf(to) : mayImport[layerOf(from)]?.includes(layerOf(to));
}

function violationsOf(path, text) {
  const layer = layerOf(path);
  const found = importsOf(path, text).flatMap((to) => (allows(path, to) ? [] : `imports ${to}`));
  if (!Object.hasOwn(mayImport, layer)) found.push("is in no known folder");
  if (
    layer !== "client" &&
    !FETCH_FILES.includes(path) &&
    /\b(fetch|WebSocket|XMLHttpRequest|EventSource|sendBeacon)\(|"openapi-fetch"/.test(text)
  ) {
    found.push("sends a request by itself");
  }
  if (!/^(api|device)\//.test(path) && text.includes("/api/v1")) found.push("names a route");
  // A game may speak of another, as a spin-off does in its credits. The API’s types are generated from every game.
  if (!["game", "games", "types"].includes(layer)) {
    const words = text.replace(/([a-z])([A-Z])/g, "$1 $2");
    found.push(...games.flatMap(({ id }) => (new RegExp(`(?<![a-z])${id}(?![a-z])`, "i").test(words) ? `names ${id}` : [])));
  }
  return found.map((violation) => `${path} ${violation}`);
}

/** Each chain of imports that leads back to where it began. */
function cyclesIn(graph) {
  const cycles = [];
  const finished = new Set();
  const visit = (path, chain) => {
    if (chain.includes(path)) cycles.push([...chain.slice(chain.indexOf(path)), path].join(" > "));
    else if (!finished.has(path)) {
      for (const to of graph.get(path) ?? []) visit(to, [...chain, path]);
      finished.add(path);
    }
  };
  for (const path of graph.keys()) visit(path, []);
  return cycles;
}

const graphOf = (texts) => new Map(texts.map(([path, text]) => [path, importsOf(path, text)]));

test("every source file imports only what its layer may, and only api/client.ts and server.ts send requests", () => {
  expect(new Set(sources.map(([path]) => layerOf(path)))).toEqual(new Set(Object.keys(mayImport)));
  expect(sources.flatMap(([path, text]) => violationsOf(path, text))).toEqual([]);
});

test("the kit and each game have only the agreed folders", () => {
  const foldersOf = (pattern) => new Set([...files.keys()].flatMap((path) => path.match(pattern)?.[1] ?? []));
  expect(foldersOf(/^kit\/([^/]+)\//)).toEqual(new Set(["board", "ui", "i18n", "pad"]));
  expect(foldersOf(/^games\/[^/]+\/([^/]+)\//)).toEqual(
    new Set(["board", "pieces", "pad", "editor", "lessons", "messages", "e2e"]),
  );
});

test("there is no import cycle", () => {
  expect(cyclesIn(graphOf(code.filter(([path]) => path !== "layout.test.ts")))).toEqual([]);
});

test(`no folder has over ${MOST_FILES} files`, () => {
  const folders = [...files.keys()].map(dirname);
  expect([...new Set(folders)].filter((folder) => folders.filter((other) => other === folder).length > MOST_FILES)).toEqual([]);
});

test(`no line is over ${MOST_COLUMNS} columns, which the formatter does not ensure in strings and comments`, () => {
  const written = code.filter(([path]) => path !== "api/schema.d.ts");
  const tooLong = written.flatMap(([path, text]) =>
    text.split("\n").flatMap((line, i) => ([...line.replaceAll("\t", "    ")].length > MOST_COLUMNS ? `${path}:${i + 1}` : [])),
  );
  expect(tooLong).toEqual([]);
});

const [{ id: one }, { id: other }] = games;

test.each([
  ["kit/game.ts", 'import { t } from "../shell/messages";', "imports shell/messages.ts"],
  ["kit/game.ts", 'import type { games } from "../games";', "imports games/index.ts"],
  ["kit/game.ts", 'import { reach } from "../../e2e/play";', "imports ../e2e/play.ts"],
  ["pages/home/home.tsx", `const entry = await import("../../games/${one}/entry");`, `imports games/${one}/entry.tsx`],
  ["pages/home/home.tsx", 'import { Play } from "../play/play";', "imports pages/play/play.tsx"],
  ["pages/home/home.tsx", 'import { api } from "../../api/client";', "imports api/client.ts"],
  ["pages/home/home.tsx", "await fetch(address);", "sends a request by itself"],
  ["api/tables.ts", "new WebSocket(address);", "sends a request by itself"],
  ["pages/home/home.tsx", '<a href="/api/v1/box/file" />', "names a route"],
  ["shell/page.tsx", 'import { Home } from "../pages/home/home";', "imports pages/home/home.tsx"],
  [`games/${one}/entry.tsx`, `import "../${other}/cover.css";`, `imports games/${other}/cover.css`],
  [`games/${one}/entry.tsx`, 'import { playMove } from "../../api/tables";', "imports api/tables.ts"],
  [`games/${one}/entry.tsx`, 'import { games } from "..";', "imports games/index.ts"],
  [`games/${one}/entry.tsx`, 'import { positions } from "./e2e/positions";', `imports games/${one}/e2e/positions.ts`],
  ["table/table-layout.css", `.table-layout .${one} { gap: 0 }`, `names ${one}`],
  ["helpers/list.ts", "", "is in no known folder"],
])("%s is caught with %s", (path, text, violation) => {
  expect(violationsOf(path, text)).toContain(`${path} ${violation}`);
});

test("a cycle is caught even if one of its imports is of types only", () => {
  const graph = graphOf([
    ["kit/game.ts", 'import type { BoxModule } from "./box";'],
    ["kit/box.ts", 'export { x } from "./game";'],
  ]);
  expect(cyclesIn(graph)).toEqual(["kit/game.ts > kit/box.ts > kit/game.ts"]);
});
