// Firefox and WebKit, through their WebDrivers. Playwright drives only its own patched builds of them, which no player has.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/** No update, telemetry or background request. The server is reached by its address, so no name need ever be looked up. */
const quietFirefox = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.update.disabledForTesting": true,
  "app.normandy.enabled": false,
  "extensions.update.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.region.update.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "toolkit.telemetry.enabled": false,
  "dom.push.connection.enabled": false,
};

function program(variable) {
  if (!process.env[variable]) throw new Error(`${variable} is not set; "make browser" sets it`);
  return process.env[variable];
}

async function startFirefox() {
  const options = new firefox.Options().setBinary(program("FIREFOX")).addArguments("--headless");
  for (const [name, value] of Object.entries(quietFirefox)) options.setPreference(name, value);
  const driver = firefox.Driver.createSession(options, new firefox.ServiceBuilder(program("GECKODRIVER")).build());
  await driver.getSession();
  return { driver, stop: () => driver.quit() };
}

/** WebKit's own small browser has no updates or telemetry. It has no headless mode either, so it gets a screen in memory. */
async function startWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1440x1000x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => screen.kill());
  const [display] = await once(screen.stdout, "data");
  screen.unref();
  const port = await findFreePort();
  const service = new DriverService(program("WEBKIT_DRIVER"), {
    loopback: true,
    port,
    args: [`--port=${port}`],
    // Without a graphics card, compositing is emulated, and costs more than all the rest. With it off, screenshots hang.
    env: { ...process.env, DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  const stop = async () => {
    await driver.quit();
    await service.kill();
  };
  return { driver, stop };
}

export const browsers = { firefox: startFirefox, webkit: startWebKit };
