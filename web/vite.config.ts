import { defineConfig } from "vitest/config";
import { gameIcons } from "./tools/icons.ts";

// The folders whose styles are left out of the frame's, and come with their own code.
const ownTableStyles = "coach|log|game-tabs|saved|club";
const ownPageStyles = "lessons|account|campaign|cardboard|club|daily|deal|history|play/ending|new-table|review|study";

export default defineConfig({
  plugins: [gameIcons()],
  // Files name each other by relative addresses, so that a site works in any folder. Only index.html starts from the root, since
  // a server gives it at every page's address; `tablee site` rewrites it.
  base: "./",
  experimental: { renderBuiltUrl: (file, { hostType }) => (hostType === "html" ? `/${file}` : { relative: true }) },
  build: {
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
    // The server lets browsers keep for good each file whose name has this form: name.hash.extension.
    rolldownOptions: {
      output: {
        entryFileNames: "assets/app.[hash].js",
        chunkFileNames: "assets/[name].[hash].js",
        // The frame's styles come first and in one order, whichever page is opened first, so that a board's always outrank them.
        // The pages left out share no element with a game, and bring their own styles.
        codeSplitting: {
          groups: [
            {
              name: "frame",
              test: new RegExp(
                `src/((shell|table(?!/(${ownTableStyles}))|kit|pages(?!/(${ownPageStyles})))/.+|games/.*/cover)\\.css$`,
              ),
            },
            { name: "first", tags: ["$initial"], test: /^(?!.*\.css$)/ },
            // Each comes with all that it imports and an earlier group lacks. A table would otherwise be fifty small files.
            { name: "load-device", test: /src\/offline\/load-device\.ts$/ },
            { name: "home-tables", test: /src\/pages\/home\/home-tables\.tsx$/ },
            { name: "table", test: /src\/(pages\/play\/table-page|kit\/board\/.+)\.tsx?$/ },
          ],
        },
        assetFileNames: "assets/[name].[hash][extname]",
      },
    },
  },
  // A service worker serves only its own folder, so it lies at the root.
  worker: {
    rolldownOptions: { output: { entryFileNames: ({ name }) => (name === "worker" ? "worker.js" : "assets/[name].[hash].js") } },
  },
  // scripts/dev starts this server.
  server: { fs: { allow: [".", "../internal/games"] }, proxy: { "/api/": { target: "http://127.0.0.1:8079", ws: true } } },
  test: { include: ["src/**/*.test.ts"] },
});
