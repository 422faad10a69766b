import { formatPoints } from "../../src/kit/board/cards";
import { expect, sizes, test } from "../fixtures";
import { api, expectAccessible, move } from "../play";
import { follow, guide, lessons, summary } from "./follow";

const phone = { ...sizes.phone, locale: "fr-FR" };
const atStep = (page, step) => expect(guide(page)).toHaveAttribute("data-step", step);

test("every lesson can be taken on a phone by tapping what is lit, and is then ticked", async ({ visitor }) => {
  const page = await visitor(phone);
  for (const { game, lesson } of lessons) {
    await test.step(`${game} ${lesson}`, async () => {
      await page.goto(`/learn/${game}/${lesson}`);
      await follow(page);
      if (lesson !== "first-game") return;
      const { result } = await api(page, `/games/${game}/lessons/${lesson}/script`);
      await expect(summary(page).locator("tfoot td")).toHaveText(result.scores.map(formatPoints));
    });
  }
  await page.goto("/learn");
  await expect(page.locator(".lesson-tick")).toHaveCount(lessons.length);
  await expectAccessible(page);
  expect((await api(page, "/me")).known).toBe(false);
});

test("the first lesson of each game can be taken on a phone held sideways", async ({ visitor }) => {
  const page = await visitor({ ...sizes.sideways, locale: "fr-FR" });
  for (const { game, lesson } of lessons.filter(({ lesson }) => lesson === "first-game")) {
    await page.goto(`/learn/${game}/${lesson}`);
    await follow(page);
    await expect(summary(page), game).toBeVisible();
  }
});

test("a friend learns from an invitation, may stray, reload and step back, and is called back to the table", async ({
  visitor,
}) => {
  const [host, friend] = [await visitor(), await visitor(sizes.phone)];
  await api(host, "/guests", { name: "Ana" });
  const { id } = await api(host, "/tables", { game: "drako", seats: ["me", "open", "open"], options: { spiders: "on" } });
  await friend.goto(`/t/${id}`);
  await expect(friend.locator(".lesson-link")).toHaveText([/Never played Drako/, /Spiders/]);
  await expect(friend.locator(".lesson-link").first()).toBeInViewport();
  await expect(friend.getByLabel("Your name")).not.toBeFocused(); // a keyboard would hide the lessons
  await friend.getByRole("link", { name: /Spiders/ }).tap();

  await friend.getByRole("button", { name: "Next" }).tap();
  await move(friend, "draw").tap();
  await friend.getByRole("button", { name: "Next" }).tap();
  await move(friend, "cover b2").tap();
  await expect(guide(friend)).toContainText("That is allowed, but it costs more");
  await expect(friend.locator(".own .total")).toHaveText("11");
  await expectAccessible(friend);
  await friend.reload();
  await atStep(friend, "cover");
  await friend.getByRole("button", { name: "Previous" }).tap();
  await atStep(friend, "offer");

  await api(friend, "/guests", { name: "Ben" });
  await api(friend, `/tables/${id}/join`, {});
  await host.request.put(`/api/v1/tables/${id}/seats/2`, { data: { occupant: "bot:easy" } });
  await friend.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(friend.getByText("It is your turn at your table.")).toBeVisible();
  await follow(friend);
  await expectAccessible(friend);
  await summary(friend).getByRole("link", { name: "Back to the table" }).tap();
  await expect(friend).toHaveURL(`/t/${id}`);
  expect(await api(friend, "/tables")).toHaveLength(1);
});

test("a lesson is reached from the home page, taken by keyboard alone, and leads to a real game", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/");
  await page
    .getByRole("region", { name: "Abyss" })
    .getByRole("link", { name: /Learn to play/ })
    .press("Enter");
  await page.getByRole("link", { name: /The Outcasts/ }).press("Enter");
  const lit = page.locator("[data-next]:focus, :focus:has(> .ranks), dialog.lesson-summary");
  for (const step of ["outcasts", "first", "first", "plot", "second", "second", "federate", "reconquer", "victim"]) {
    await atStep(page, step);
    await expect(lit).toBeVisible();
    await page.keyboard.press("Enter");
  }
  await summary(page).getByRole("button", { name: "Play against an easy bot" }).press("Enter");
  await expect(page).toHaveURL(/\/t\//);
  expect(await api(page, "/tables")).toMatchObject([{ game: "abyss", options: { "de-profundis": "on" } }]);
});
