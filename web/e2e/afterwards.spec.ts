import { expect, sizes, test } from "./fixtures";
import { button, choose, gather, open, playUntil } from "./friends";
import { api, expectAccessible, fetchTable, finalScore, lit, prompt, tableId } from "./play";

const isOver = ({ status }) => status === "over";

test("a finished game leads to a rematch, a link to any step, and playing on from there", async ({ visitor }) => {
  const pages = [await visitor(), await visitor(sizes.phone)];
  const [ana, ben] = pages;
  const at = await gather(pages, { game: "abyss" });
  await playUntil(pages, at, ({ view, seat }) => seat === 0 && view.players.every(({ hand_size }) => hand_size > 0));
  const { seq } = await api(ana, at);
  const replay = `${at.replace("/tables/", "/t/")}/replay`;
  const view = ana.getByLabel("Point of view");
  await ana.goto(replay);
  await expect(view.locator("option")).toHaveText(["Ana", "A spectator"]);
  const proposed = await api(ana, `${at}/propose`, { seq, topic: "abandon" });
  await api(ben, `${at}/answer`, { seq: proposed.seq, accept: true });

  await ana.reload();
  await ana.getByRole("slider").press("End");
  await button(ana, "Previous move").click();
  await ana.keyboard.press("ArrowLeft");
  await expect(prompt(ana)).toHaveText(`Move ${seq - 1} of ${seq + 1}`);
  await expect(ana.locator(".ab-open-hand")).toHaveCount(0);
  await view.selectOption("Everything shown");
  await expect(ana.locator(".ab-open-hand")).toHaveCount(2);
  await button(ana, "Link to this step").click();
  await ben.goto(await ana.getByRole("textbox").inputValue());
  await expect(prompt(ben)).toHaveText(`Move ${seq - 1} of ${seq + 1}`);
  await expect(ben.getByLabel("Point of view")).toHaveValue("all");
  await expectAccessible(ben);

  await button(ben, "Play on from here").tap();
  await ben.getByRole("radio", { name: "Benoît" }).check();
  await button(ben, "Start the game").tap();
  await expect(ben.getByText("Played on from a replay")).toBeVisible();
  expect(await fetchTable(ben)).toMatchObject({ seats: [{ bot: "normal" }, { name: "Benoît" }], my_seats: [1] });

  await open(pages, at);
  await button(ana, "Rematch").click();
  await expect(ana.locator(".seats li").first()).toContainText("Kept for Benoît");
  await button(ben, "Join the rematch").tap();
  await expect(ana.locator(".prompt")).toBeVisible();
  await expect.poll(() => tableId(ben)).toBe(tableId(ana));
  expect(await fetchTable(ana)).toMatchObject({ seats: [{ name: "Benoît" }, { name: "Ana" }], status: "playing" });
});

test("a take-back against bots marks the result, and an imported record counts in nobody's", async ({ visitor }) => {
  const [ana, ben] = [await visitor(), await visitor()];
  const at = await gather([ana], { options: { opponent: "mage" } });
  await playUntil([ana], at, ({ can_take_back, can_undo }) => can_take_back && !can_undo);
  await open([ana], at);
  await choose(ana, "Take back my last turn");
  await expect(ana.getByRole("dialog")).toContainText("That erases the whole turn");
  await ana.locator("[data-confirm]").click();
  await expect(ana.getByRole("log")).toContainText("the result will say so");
  await expect(lit(ana).first()).toBeVisible();
  await ana.goto("/history");
  await playUntil([ana], at, isOver);
  await open([ana], at);
  await expect(finalScore(ana)).toContainText("Ana took moves back against the bots.");

  const record = await api(ana, `${at}/record`);
  const upload = (text) =>
    ben
      .getByLabel("Choose a record")
      .setInputFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await ben.goto("/replay");
  await upload(JSON.stringify({ ...record, version: 99 }));
  await expect(ben.locator(".warning")).toHaveText("A newer Tablée wrote this record. The server must be upgraded to open it.");
  await upload(JSON.stringify({ ...record, steps: record.steps.toSpliced(3, 1) }));
  await expect(ben.locator(".warning")).toContainText("step 5 stands where step 4 should");
  await upload(`\ufeff${JSON.stringify(record, null, 1).replaceAll("\n", "\r\n")}`);
  await expect(prompt(ben)).toHaveText(/^Move 0 of/);

  for (const page of [ana, ben]) await page.goto("/history");
  await expect(ben.getByRole("region", { name: "Finished games" })).toContainText("Imported");
  await expect(ben.locator(".results")).toHaveCount(0);
  await expect(ana.locator(".results tbody tr")).toHaveText([/^Conspiracy1/, /^The Mage1/]);
  await expectAccessible(ana);
});
