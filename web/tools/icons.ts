import { createRequire } from "node:module";
import { optimize } from "svgo";
import type { Plugin } from "vite";

interface IconSet {
  icons: Record<string, { body: string }>;
}

/** An icon is 512 units wide, so a tenth of one cannot be seen, and its further decimals are a quarter of its weight. */
function pathOf(body: string): string | undefined {
  const { data } = optimize(`<svg>${body}</svg>`, { plugins: [{ name: "convertPathData", params: { floatPrecision: 1 } }] });
  return data.match(/ d="([^"]+)"/)?.[1];
}

/** Replaces each `gameIcon("crab")` by that icon's path, so that only the icons used are shipped. */
export function gameIcons(): Plugin {
  const { icons }: IconSet = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  return {
    name: "game-icons",
    enforce: "pre",
    transform(code, id) {
      if (!/\/src\/.*\.tsx?$/.test(id) || !code.includes("gameIcon(")) return null;
      const inlined = code.replace(/gameIcon\("([a-z0-9-]+)"\)/g, (_, name: string) => {
        const path = pathOf(icons[name]?.body ?? "");
        if (!path) throw new Error(`${id}: game-icons has no icon "${name}"`);
        return JSON.stringify(path);
      });
      return { code: inlined, map: null };
    },
  };
}
