// The module's jumps are rewritten after linking. This runs Go code with awkward control flow, rewritten in the same way.
import { expect, test } from "@playwright/test";
import { loadGoTests } from "./go-tests";

test("loops, goroutines and panics work after their jumps are rewritten", async ({ page }) => {
  const run = await loadGoTests(page, "./internal/dev/wasm/jumps");
  const printed = await run("-test.v", "-test.run=^TestFlow");
  expect(printed.at(-1), printed.join("\n")).toBe("PASS");
  expect(printed.filter((line) => line.includes("--- PASS"))).toHaveLength(6);
});
