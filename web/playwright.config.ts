import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: ".",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "firefox", testMatch: "*.webdriver.ts" },
    { name: "webkit", testMatch: "*.webdriver.ts" },
    { name: "benchmark", testMatch: "benchmark.ts", timeout: 900_000 },
    { name: "previews", testMatch: "previews.ts" },
    { name: "screenshots", testMatch: "screenshots.ts", timeout: 400_000 },
  ],
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-GB",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
    },
  },
});
