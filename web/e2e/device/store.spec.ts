// Runs the Go tests of the device's store in Chromium, on real IndexedDB databases.
import { expect, test } from "@playwright/test";
import { build } from "vite";
import { loadGoTests, pathOf } from "./go-tests";

test("the store’s tests pass on IndexedDB", async ({ page }) => {
  const run = await loadGoTests(page, "./internal/device/kvstore");
  const lib = { entry: pathOf("web/src/device/worker/storage.ts"), formats: ["iife"], name: "storage" };
  const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { write: false, lib } });
  await page.addScriptTag({ content: output[0].code });
  await page.evaluate(() => {
    window.storageNamed = (name) => new storage.DeviceStorage(name, () => {});
  });
  const printed = await run("-test.v");
  expect(printed.at(-1), printed.join("\n")).toBe("PASS");
  expect(printed.filter((line) => line.includes("--- PASS")).length).toBeGreaterThan(15);
});
