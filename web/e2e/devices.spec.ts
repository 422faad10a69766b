import { expect, sizes, test } from "./fixtures";
import { asIfOpenToWiFi, button, gather, open } from "./friends";
import { api, expectAccessible, lit } from "./play";

test("a link adds a device once, signing out ends it, and a recovery key brings it back", async ({ visitor }) => {
  const [laptop, phone] = [await visitor(), await visitor({ ...sizes.phone, userAgent: "Firefox on Android" })];
  const at = await gather([laptop]);
  await asIfOpenToWiFi(laptop);
  await laptop.goto("/me");
  await button(laptop, "Make a recovery key").click();
  const key = await laptop.getByRole("textbox", { name: "Recovery key" }).inputValue();
  await button(laptop, "Close").click();
  await button(laptop, "Add a device").click();
  await expect(laptop.getByAltText("QR code")).not.toHaveJSProperty("naturalWidth", 0);
  const link = await laptop.getByLabel("Link for your other device").inputValue();

  await phone.goto(link);
  await button(phone, "Use this device").tap();
  await phone.locator(".my-turn").tap();
  await expect(lit(phone).first()).toBeVisible();
  const again = await phone.request.post("/api/v1/devices", { data: { key: new URL(link).hash.slice(1) } });
  expect((await again.json()).detail).toContain("this key does not work");
  await laptop.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))); // spares waiting for the next poll
  await expect(laptop.getByRole("dialog")).toContainText("Device added: Firefox · Android");
  await expect(laptop.getByLabel("Link for your other device")).toHaveCount(0);
  await button(laptop, "Close").click();
  await expectAccessible(laptop);
  await laptop.getByRole("listitem").filter({ hasText: "Firefox · Android" }).getByRole("button").click();
  await laptop.locator("[data-confirm]").click();
  await expect(phone.getByText("You are watching")).toBeVisible();

  await phone.goto(link);
  await button(phone, "Use this device").tap();
  await expect(phone.getByRole("alert")).toContainText("This key does not work");
  await phone.getByLabel("Recovery key").fill(key.toLowerCase());
  await button(phone, "Use this device").tap();
  await expect(phone.getByRole("link", { name: "Ana", exact: true })).toBeVisible();
  await open([phone], at);
  await expect(lit(phone).first()).toBeVisible();
});

test("a private server asks for its passphrase, then can be installed and shows notifications", async ({ visitor, server }) => {
  await server.kill();
  await server.start("--passphrase", "sésame");
  const page = await visitor({ ...sizes.phone, locale: "fr-FR", permissions: ["notifications"] });
  await page.goto("/me#kept");
  for (const phrase of ["wrong", "sésame"]) {
    await expectAccessible(page);
    expect((await page.request.get("/api/v1/games")).status()).toBe(401);
    await page.getByLabel("Passphrase").fill(phrase);
    await expect(page.getByLabel("Passphrase")).toHaveCSS("-webkit-text-security", "disc");
    await page.getByLabel("Show").check();
    await expect(page.getByLabel("Passphrase")).toHaveCSS("-webkit-text-security", "none");
    await button(page, /Entrer/).tap();
    await expect(page.getByText(phrase === "wrong" ? "Ce n’est pas la phrase" : "Votre nom")).toBeVisible();
  }
  await expect(page).toHaveURL(/\/me#kept$/);

  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  expect([errors, display]).toEqual([[], "standalone"]);
  for (const { src } of icons) expect((await page.request.get(src)).headers()["content-type"]).toBe("image/png");

  // No push service takes part: the browser's subscription is made up, and never reaches the server.
  const subscription = { endpoint: "https://push.invalid/1", keys: { p256dh: "p", auth: "a" } };
  const subscribeWith = (made) => {
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      self.serverKey = applicationServerKey;
      return { toJSON: () => made };
    };
  };
  await page.evaluate(subscribeWith, subscription);
  await page.route("**/api/v1/me/push", (route) => route.fulfill({ json: { devices: [] } }));
  const registered = new Promise((resolve) =>
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await devtools.send("ServiceWorker.enable");
  const started = page.context().waitForEvent("serviceworker");
  const sent = page.waitForRequest("**/api/v1/me/push");
  await page.getByLabel("Me prévenir").check();
  expect((await sent).postDataJSON()).toEqual({ ...subscription, language: "fr" });
  expect(await page.evaluate(() => window.serverKey)).toBe((await api(page, "/push")).key);

  // A headless browser has nowhere to show a notification, so the worker's call is caught.
  const worker = await started;
  await worker.evaluate(() => {
    self.registration.showNotification = async (title, { body, tag, renotify }) => {
      self.shown = [title, body, tag, renotify];
    };
  });
  const notice = JSON.stringify({ table: "one", game: "Abyss", language: "fr" });
  await devtools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId: await registered, data: notice });
  await expect.poll(() => worker.evaluate(() => self.shown)).toEqual(["Abyss · Tablée", "C’est à vous de jouer.", "one", true]);

  // The worker sends a subscription that the browser has replaced.
  const rotated = { ...subscription, endpoint: "https://push.invalid/2" };
  await worker.evaluate(subscribeWith, rotated);
  const resent = await worker.evaluate(async () => {
    const send = fetch;
    let body = {};
    self.fetch = async (request) => {
      if (request.method !== "PUT") return send(request);
      body = await request.json();
      return Response.json({ devices: [] });
    };
    const event = new Event("pushsubscriptionchange");
    await new Promise((waitUntil) => self.dispatchEvent(Object.assign(event, { waitUntil })));
    return body;
  });
  expect(resent).toEqual({ ...rotated, language: "fr" });

  // So does each visit, here after the browser has dropped one that the server still has.
  await page.addInitScript(subscribeWith, rotated);
  await page.addInitScript(() => Object.defineProperty(Notification, "permission", { value: "granted" })); // headless says denied
  await page.route("**/api/v1/me/devices", (route) => route.fulfill({ json: { devices: [{ current: true, push: true }] } }));
  const renewed = page.waitForRequest("**/api/v1/me/push");
  await page.goto("/about");
  expect((await renewed).postDataJSON()).toEqual({ ...rotated, language: "fr" });
});
