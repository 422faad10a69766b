import { afterEach, expect, test, vi } from "vitest";
import { isSafari } from "./browser";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["(iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1", true],
  ["(iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 CriOS/130.0 Mobile/15E148 Safari/604.1", true],
  ["(Linux; Android 10; K) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36", false],
  ["(Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0", false],
])("%s has Safari's rules: %s", (userAgent, expected) => {
  vi.stubGlobal("navigator", { userAgent });
  expect(isSafari()).toBe(expected);
});
