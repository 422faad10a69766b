import { expect, sizes, test } from "../../../../e2e/fixtures";
import {
  api,
  expectInViewAndAccessible,
  expectScores,
  fetchTable,
  finalScore,
  liftCurtain,
  lit,
  move,
  prompt,
  reach,
} from "../../../../e2e/play";
import { brawl, key, piece, positions, square } from "./positions";
import { prepared, tableAt } from "./prepare";

const open = (page, position, seats) => reach(page, tableAt(position, seats), () => true);
const whereIs = async (page, token) =>
  (await fetchTable(page)).view.pieces.find((candidate) => candidate.token === token)?.square;
const log = (page) => page.getByRole("log");
const undo = (page) => page.getByRole("button", { name: "Undo", exact: true });

/** Places whatever tokens are the viewer's to place, and answers a bot's attack, until the decision wanted is theirs. */
async function placeUntil(page, decision) {
  await expect(async () => {
    const answers = page.locator('[data-move^="place"], [data-move^="fight"]');
    if ((await answers.count()) > 0) await answers.first().click({ timeout: 1000 });
    const { view, moves } = await fetchTable(page);
    expect(moves.length > 0 && view.decision).toBe(decision);
  }).toPass({ intervals: [50], timeout: 30_000 });
}

test("the secret set-up, then a reveal, against a bot", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/new/twister");
  await expect(page.getByRole("group", { name: "Set-up" }).getByRole("radio").first()).toBeChecked();
  await expect(page.getByLabel("Quick", { exact: true })).toBeChecked();
  await page.getByLabel("Secret", { exact: true }).check();
  await page.getByRole("button", { name: "Start the game" }).click();

  for (const name of ["Troll", "Thief", "Goblin", "Warrior"]) await key(page, name).click();
  await page
    .locator(".tw-dot")
    .getByRole("button", { name: /^Troll/ })
    .click();
  await key(page, "Wizard").press("Enter");
  await expect(page.getByRole("button", { name: "Confirm" })).toBeFocused();
  await page.getByRole("button", { name: "Confirm" }).click();
  await key(page, "Treasure").click();
  for (let left = 10; left > 0; left--) {
    await expect(page.locator(".tw-tray [data-lit]")).toHaveCount(left);
    await page.locator('[data-move^="hide"]').first().click();
  }

  await placeUntil(page, "card"); // the bot may go first, and reveal objects of its own
  await page.locator('[data-move^="card"]').first().click();
  const { view } = await fetchTable(page);
  expect(view.pieces.filter(({ square: at }) => at.startsWith("0,")).map(({ token }) => token)).toEqual([
    "blue-thief",
    "blue-goblin",
    "blue-warrior",
    "blue-wizard",
  ]);
  const hidden = view.slots.flatMap((slot) => slot.hidden);
  expect(hidden.every(({ seat, token }) => (seat === 0) === (token !== undefined))).toBe(true);
  await expect(page.getByRole("button", { name: /\(Guest.*face down|face down\./ }).first()).toBeVisible();

  await piece(page, "blue-thief").click();
  await move(page, "reveal blue-thief; room a2").click();
  await expect(log(page)).toContainText("reveals A2");
  await expect(undo(page)).toBeDisabled();
  await placeUntil(page, "action");
  expect((await fetchTable(page)).view.pieces.length).toBe(view.pieces.length + 2);
});

test("a twin room shows its ghost, turns with its tokens, and turns back on undo", async ({ visitor }) => {
  const page = await visitor({ ...sizes.tablet, speed: "fast" });
  await open(page, prepared(["blue-warrior 5,5", "yellow-thief 7,2"]));
  await piece(page, "blue-warrior").tap();
  await expect(page.locator(".tw-twin")).toHaveCount(2);
  await key(page, "Turn").tap();
  await move(page, "rotate blue-warrior; turn b1 ccw").tap();
  await expect(page.locator(".tw-ghost .tw-token")).toHaveCount(1);
  expect(await whereIs(page, "yellow-thief")).toBe("7,2");
  await page.getByRole("button", { name: "Turn the room" }).tap();
  await expect(piece(page, "yellow-thief")).toHaveAccessibleName(/square 7,4/);
  await undo(page).tap();
  await expect(piece(page, "yellow-thief")).toHaveAccessibleName(/square 7,2/);
});

test("a walk picks up what lies on its way, can be redrawn step by step, and a Jump crosses a pit", async ({ visitor }) => {
  const page = await visitor();
  await open(page, prepared(["blue-warrior 1,2", "blue-sword 2,2"], { marks: { "2,4": "O" } }));
  await piece(page, "blue-warrior").click();
  await square(page, "4,2").hover();
  await expect(page.locator(".tw-trail polyline").first()).toHaveAttribute("points", "1.5,2.5 2.5,2.5 3.5,2.5 4.5,2.5");
  await square(page, "4,2").click();
  await expect.poll(() => whereIs(page, "blue-sword")).toBe("4,2");
  expect((await fetchTable(page)).view.ap).toBe(4);
  await undo(page).click();

  await key(page, "Step by step").click();
  await move(page, "step n").click();
  await expect(prompt(page)).toContainText("2 steps left");
  await key(page, "Back").click();
  await expect(prompt(page)).toContainText("3 steps left");
  await move(page, "step e").click();
  await expect(key(page, "Empty-handed")).toHaveAttribute("aria-pressed", "true");
  await move(page, "step s").click();
  expect(await whereIs(page, "blue-warrior")).toBe("1,2");
  await move(page, "stop").click();
  await expect.poll(() => whereIs(page, "blue-warrior")).toBe("2,3");
  expect(await whereIs(page, "blue-sword")).toBe("2,2");

  await key(page, "Jump").click();
  await square(page, "2,5").click();
  await expect(page.getByRole("button", { name: "2 Jump cards left" })).toBeVisible();
  expect(await whereIs(page, "blue-warrior")).toBe("2,5");
});

test("a group combat between two browsers keeps each card secret until both are chosen", async ({ visitor }) => {
  const [ana, ben] = [await visitor(), await visitor(sizes.phone)];
  await api(ana, "/guests", { name: "Ana" });
  await api(ben, "/guests", { name: "Ben" });
  const { id } = await api(ana, "/tables", tableAt(prepared(brawl), ["me", "open"]));
  await api(ben, `/tables/${id}/join`, {});
  for (const page of [ana, ben]) await page.goto(`/t/${id}`);

  await piece(ana, "blue-warrior").click();
  await expect(square(ana, "8,3")).toHaveAccessibleName(/Strength 6 against 6/);
  await square(ana, "8,3").click();
  await expect(ben.locator(".tw-fighter")).toHaveCount(4);
  await move(ben, "fight 5").tap();
  await expect(ana.locator(".tw-played-down")).toHaveCount(1);
  await expect(ana.locator(".tw-played-up")).toHaveCount(0);
  expect((await fetchTable(ana)).view.combat[1].card).toBeUndefined();
  await move(ana, "fight 6").click();
  for (const page of [ana, ben]) {
    await expect(page.locator(".tw-played-up")).toHaveText(["+6", "+5"]);
    await expect(page.locator(".tw-wounded")).toHaveCount(2);
  }
});

test("on one device, a curtain falls before each Combat card", async ({ visitor }) => {
  const page = await visitor(sizes.tablet);
  // The answer to a move, which is for the seat that made it, then comes before the socket's news.
  await page.routeWebSocket(/live/, (socket) =>
    socket.connectToServer().onMessage((message) => setTimeout(() => socket.send(message), 150)),
  );
  await open(page, prepared(brawl));
  await piece(page, "blue-warrior").tap();
  await square(page, "8,3").tap();
  for (const [name, card] of [
    ["Ana", "fight 0"],
    ["Benoît", "fight 1"],
  ]) {
    await expect(page.locator(".curtain h1")).toContainText(name);
    await expect(page.locator(".tw-played")).toHaveCount(0);
    await liftCurtain(page);
    await expect(page.locator(".tw-played-up")).toHaveCount(0);
    await move(page, card).tap();
  }
  await expect(log(page)).toContainText("Benoît wins");
});

test("on one device, face-down tokens show only on request, and a turn with actions left asks before it ends", async ({
  visitor,
}) => {
  const page = await visitor();
  await open(
    page,
    prepared(["blue-warrior 2,2"], { rooms: { b1: { face_down: true, hidden: ["blue-troll", "yellow-thief"] } } }),
  );
  const known = page.locator(".tw-hidden").getByRole("button", { name: /face down/ });
  const peek = page.getByRole("button", { name: /^Show my face-down/ });
  await expect(page.locator(".tw-hidden .tw-back")).toHaveCount(2);
  await peek.click();
  await expect(known).toHaveAccessibleName(/^Troll/);
  await move(page, "end").click();
  await expect(prompt(page)).toContainText("5 actions are left");
  await page.getByRole("button", { name: "End anyway" }).click();
  await expect(prompt(page)).toHaveText("Play an Action card");
  await expect(known).toHaveCount(0);
  await peek.click();
  await expect(known).toHaveAccessibleName(/^Thief/);
});

test("an escape wins the game, by keyboard alone, and the next game keeps the owner's rooms", async ({ visitor }) => {
  const page = await visitor();
  await open(page, prepared(["blue-goblin 20,3"], { points: [3, 4] }), ["me", "bot:easy"]);
  for (const wanted of [piece(page, "blue-goblin"), square(page, "21,3")]) {
    await expect(wanted).toBeVisible();
    for (let presses = 0; !(await wanted.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(80);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  await expectScores(page);
  await expect(finalScore(page).locator(".result-text")).toContainText("You win");

  const { id } = await fetchTable(page);
  await finalScore(page).locator(".button.primary").click();
  await expect(page).not.toHaveURL(new RegExp(id));
  expect((await fetchTable(page)).own_files).toEqual(["test.txt"]);
});

test("a free army is built, pairs are picked, and an owner's rooms are among them", async ({ visitor }) => {
  const page = await visitor();
  const { text } = prepared([]).content[0];
  const upload = (content) =>
    page.getByLabel("Open a file").setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
  await page.goto("/box/twister?text=");
  const sample = await page.request.get(await page.getByRole("link", { name: "Get a sample" }).getAttribute("href"));
  await api(page, "/guests", {});
  await api(page, "/tables", {
    game: "twister",
    seats: ["me", "me"],
    options: { rooms: "mine" },
    content: [{ name: "sample", text: await sample.text() }],
  });
  await upload(text.replace("@", "."));
  await expect(page.locator(".error-text")).toContainText("Line 1: this room needs exactly one gear (@).");
  await upload(`\ufeff${text.replaceAll("\n", "\r\n")}`);
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.locator(".box-status")).toContainText("Saved");
  await page.goto("/new/twister");
  await page.getByLabel("Free armies").check();
  await page.getByText("Advanced", { exact: true }).click();
  await expect(page.getByLabel("test", { exact: true })).toBeVisible();
  await page.getByRole("button", { name: "Start the game" }).click();

  await page.getByRole("button", { name: "Base set" }).click();
  for (const name of [/^Troll/, /^Red Dragon/, /^Sword/, /^Rope\./]) await page.getByRole("button", { name }).click();
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect(move(page, "pair 51")).toContainText("house design");
  await move(page, "pair 101").click();
  await move(page, "pair 51").click();
  await expect(page.locator(".tw-slot")).toHaveCount(8);
  await placeUntil(page, "card");
  const { view } = await fetchTable(page);
  const army = [...view.pieces, ...view.slots.flatMap(({ hidden }) => hidden)]
    .map(({ token }) => token)
    .filter((token) => token?.startsWith("blue"));
  expect(army.filter((token) => /dragon|rope|troll|sword/.test(token)).toSorted()).toEqual([
    "blue-red-dragon",
    "blue-rope",
    "blue-rope",
  ]);
  expect(view.players[0].pairs).toEqual([101, 51]);
});

test("four players are readable on a phone, which zooms to a size that can be tapped, pans and pinches", async ({ visitor }) => {
  const page = await visitor({ ...sizes.phone, locale: "fr-FR", reducedMotion: "reduce" });
  await reach(page, ...positions.crowded);
  await liftCurtain(page);
  for (const total of await page.locator(".total").all()) await expect(total).toBeInViewport({ ratio: 1 });
  await expectInViewAndAccessible(page, "crowded", { scrolls: false });
  const side = async () => (await page.locator(".tw-slot").first().boundingBox()).width / 5;
  await page.locator(".tw-tray [data-lit]").first().tap();
  await expect.poll(side).toBeGreaterThanOrEqual(32);
  for (const target of await page.locator(".tw-target").all()) await expect(target).toBeInViewport({ ratio: 0.95 });

  const touch = await page.context().newCDPSession(page);
  const gesture = async (...frames) => {
    for (const [i, points] of frames.entries()) {
      await touch.send("Input.dispatchTouchEvent", {
        type: i === 0 ? "touchStart" : "touchMove",
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const [{ seq }, before] = [await fetchTable(page), await side()];
  await gesture(
    ...[20, 30, 45].map((spread) => [
      [195 - spread, 300],
      [195 + spread, 300],
    ]),
  );
  await expect.poll(side).toBeGreaterThan(1.5 * before);
  const corner = () => page.locator(".tw-slot").first().boundingBox();
  const was = await corner();
  await gesture([[195, 300]], [[205, 310]], [[235, 340]]);
  await expect.poll(corner).not.toEqual(was);
  expect((await fetchTable(page)).seq).toBe(seq);
});

for (const [size, names] of [
  ["desktop", ["army", "rooms", "hide", "walk", "crowded"]],
  ["tablet", ["starters", "opening", "turn", "fight", "crowded"]],
  ["phone", ["hide", "place", "step", "fight", "orient"]],
]) {
  test(`each kind of decision fits a ${size} and passes axe`, async ({ visitor }) => {
    const page = await visitor({ ...sizes[size], locale: size === "desktop" ? "en-GB" : "fr-FR", reducedMotion: "reduce" });
    for (const name of names) {
      await reach(page, ...positions[name]);
      await liftCurtain(page);
      await expect(lit(page).first()).toBeVisible();
      await expectInViewAndAccessible(page, name, { scrolls: false });
    }
    if (size !== "tablet") return;
    const [offer] = (await fetchTable(page)).moves;
    const suggestion = { move: offer.move, parts: [offer], chance: 0.5, margin: 0 };
    await page.route("**/hint*", (route) => route.fulfill({ json: { suggestions: [suggestion] } }));
    await page.locator(".tool-hint").click();
    await expect(page.locator("button.advised")).toBeVisible();
    await expect(page.locator(".tw-player").nth(3), "a hint hides no player").toBeInViewport({ ratio: 1 });
  });
}
