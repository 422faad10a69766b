import { defineConfig } from "vitest/config";
import { gameIcons } from "./tools/icons.ts";

export default defineConfig({
  plugins: [gameIcons()],
  build: {
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
    // Stable names keep the committed build's diffs small. The server revalidates every file.
    rolldownOptions: {
      output: { entryFileNames: "assets/app.js", chunkFileNames: "assets/[name].js", assetFileNames: "assets/[name][extname]" },
    },
  },
  // scripts/dev starts this server.
  server: { fs: { allow: [".", "../internal/games"] }, proxy: { "/api/": { target: "http://127.0.0.1:8079", ws: true } } },
  test: { include: ["src/**/*.test.ts"] },
});
