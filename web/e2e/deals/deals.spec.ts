import { readFileSync } from "node:fs";
import { addHosts } from "../device/hosts";
import { sizes } from "../fixtures";
import { button, gather, open, playUntil } from "../friends";
import { asGuestOf } from "../http";
import { expect, link, test } from "../offline/fixtures";
import { api, expectAccessible, fetchTable, finalScore, lit, tableId } from "../play";

/** For the device to download and start, and for the expert to play a whole game. */
const LONG_WAIT = { timeout: 120_000 };

const isOver = ({ status }) => status === "over";

/** Plays the first move of each decision at the page's table, to the end. */
async function finish(page) {
  await expect(lit(page).first()).toBeVisible();
  const table = await playUntil([page], `/tables/${tableId(page)}`, isOver);
  await expect(finalScore(page)).toBeVisible();
  return table;
}

/** These beat the Farmer on the deal of this server's seed. */
const WINNING_MOVES = `draw 1; draw 2; keep purple-6; draw 2; keep yellow-2; draw 2; keep yellow-1; place purple-1; take blue; draw 2;
  keep green-4; draw 3; keep yellow-3; replay; take yellow; place yellow-3; swap 5 9; draw 3; keep red-1; draw-locations 3; keep pearls-1;
  place red-6; draw 2; keep yellow-4; draw 2; keep blue-3; draw 3; keep red-3; draw 3; keep yellow-4; place green-3; take yellow`;

async function beatTheFarmer(page) {
  const call = await asGuestOf(page);
  let table = await call("/tables", { game: "conspiracy", seats: ["me"], options: { opponent: "farmer" } });
  for (const move of WINNING_MOVES.split(/;\s+/)) table = await call(`/tables/${table.id}/moves`, { seq: table.seq, move });
  return table;
}

test("a deal is sent as a link, played by a friend, and refused if the link is cut", async ({ visitor }) => {
  const [ana, ben] = [await visitor(), await visitor({ ...sizes.phone, locale: "fr-FR" })];
  await open([ana], await gather([ana]));
  const first = await finish(ana);
  await button(ana, "Send the deal").click();
  const [, address] = (await ana.getByLabel("To paste into a chat").inputValue()).split("\n");
  await ben.goto(address.slice(0, -1));
  await expect(ben.getByRole("alert").first()).toContainText("Le code de cette donne est faux ou incomplet");
  await ben.getByLabel("Lien ou code de la donne").fill(`Essaie ${address}.`);
  await button(ben, "Ouvrir").tap();
  await expect(ben.getByText(`Ana a marqué ${first.result.scores[0]}`)).toBeVisible();
  await button(ben, "Jouer cette donne").tap();
  await expect(ben.getByRole("heading", { level: 1 })).toContainText("Donne connue");
  expect(await finish(ben)).toMatchObject({ deal: first.deal, rival: first.rival, result: first.result });
  await expect(finalScore(ben)).toContainText("Vous égalez le score");
  await button(ben, /^Rejouer/).tap();
  await expect(lit(ben).first()).toBeVisible();
  expect(await fetchTable(ben)).toMatchObject({ status: "playing", options: { opponent: first.rival.value } });
});

test("a win counts in the campaign, on the home page and in the history", async ({ visitor }) => {
  const page = await visitor();
  await api(page, "/guests", {});
  const { id, result } = await beatTheFarmer(page);
  await page.goto(`/t/${id}`);
  await expect(finalScore(page)).toContainText("First win · campaign: 1 of 5");
  await button(page, "Next The Politician").click();
  await finish(page);
  await page.goto("/");
  await link(page, "Campaign Conspiracy: 1 of 5").click();
  await expect(page.locator(".campaign-card").first().locator("dd")).toHaveText([
    "1",
    "0",
    `+${result.scores[0] - result.scores[1]}`,
  ]);
  await expectAccessible(page);
  await link(page, "History and results").click();
  await page.getByLabel("Opponent").selectOption("The Farmer");
  await page.reload();
  await expect(page.locator(".table-row")).toHaveText([/Solo · The Farmer/]);
  await expect(page.locator(".history-parts")).toContainText("Coalition");
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export this game as CSV").click()]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    new RegExp(`Coalition.*\r\n.*,The Farmer,Won,${result.scores[0]},`),
  );
});

test("the daily deal ends alike on a server and on a phone with no server, and so does the expert’s", async ({
  visitor,
  siteVisitor,
}) => {
  const [desk, phone] = [await visitor(), await siteVisitor({ locale: "en-GB" })];
  await desk.goto("/daily");
  await button(desk, "Play this deal").click();
  await finish(desk);
  await link(desk, "Share and compare").click();
  await expect(desk.locator(".daily-mine")).toContainText("1st");
  await expect(desk.getByText("It rests on honour")).toBeVisible();

  await phone.goto("./#/daily");
  await button(phone, "Play this deal").tap(LONG_WAIT);
  await expect(lit(phone).first()).toBeVisible();
  await addHosts(phone);
  await phone.evaluate(
    async (path) => {
      let table = (await hosts.device.ask("GET", path)).body;
      while (table.moves.length > 0)
        table = (await hosts.device.ask("POST", `${path}/moves`, { seq: table.seq, move: table.moves[0].move })).body;
    },
    `/tables/${phone.url().split("/").at(-1)}`,
  );
  await link(phone, "Share and compare").tap();
  for (const page of [desk, phone]) await expect(page.locator(".daily-result b")).toHaveText([/\d to/, /\d to/], LONG_WAIT);
  await expect(phone.locator(".daily-result b")).toHaveText(await desk.locator(".daily-result b").allTextContents());
  await expect(phone.getByLabel("It spoils nothing")).toHaveValue(
    /^Conspiracy, daily deal of .*\n(Won|Lost), \d+ to \d+\nhttp.*#\/daily\//,
  );
  await expect(phone.locator(".daily-in-streak")).toHaveCount(1);
  await expectAccessible(phone);
});

test("a preset, an army and a starting four are saved, used again, and listed in My box", async ({ visitor }) => {
  const page = await visitor();
  const saveAs = async (opener, name) => {
    await button(page, opener).click();
    await page.getByRole("dialog").getByRole("textbox").fill(name);
    await page.keyboard.press("Enter");
  };
  const toStarters = async () => {
    await button(page, "Confirm").click();
    await expect(page.locator(".tw-army")).toBeHidden();
  };
  await page.goto("/new/twister?army=free&setup=secret&rooms=random");
  await saveAs("Save as a preset", "Sunday");
  await expect(page.getByLabel("Sunday")).toBeChecked();
  await button(page, "Start the game").click();
  await page.locator(".tw-army .buttons button").nth(1).click();
  await saveAs("My armies", "Heavy");
  await button(page, /^Heavy/).click();
  await toStarters();
  for (let i = 0; i < 4; i++) await page.locator(".tw-keys [data-lit]").last().click();
  const four = await button(page, "Confirm").getAttribute("data-move");
  await saveAs("My fours", "Rush");
  await expect(page.getByText("“Rush” is in My box.")).toBeVisible();

  await page.evaluate(() => localStorage.removeItem("tablee.new.twister"));
  await page.goto("/box");
  await expect(page.locator(".saved-entry bdi")).toHaveText(["Heavy", "Rush", "Sunday"]);
  await link(page, /^Sunday/).click();
  await button(page, "Start the game").click();
  await button(page, "My armies").click();
  await button(page, /^Heavy/).click();
  await toStarters();
  await button(page, "My fours").click();
  await button(page, /^Rush/).click();
  await expect(button(page, "Confirm")).toHaveAttribute("data-move", four);
});
