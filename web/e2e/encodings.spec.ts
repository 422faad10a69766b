import { expect, test } from "./fixtures";

// The first accent is on the last line, far beyond what a guess from the start of a file would read.
const text = `${"# nothing but ASCII here\n".repeat(60)}three-dragons: 5 # réglé`;
const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
const files = { "UTF-8": Buffer.from(text), "UTF-16": utf16, "Windows-1252": Buffer.from(text, "latin1") };

test("an owner’s file reads right in each documented encoding", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/box/drako");
  await page
    .getByRole("button", { name: /text/i })
    .or(page.getByRole("link", { name: /text/i }))
    .first()
    .click();
  for (const [name, buffer] of Object.entries(files)) {
    await page.locator("textarea").fill("");
    await page.getByLabel("Open a file").setInputFiles({ name: "legends.txt", mimeType: "text/plain", buffer });
    await expect(page.locator("textarea"), name).toHaveValue(text);
  }
});
