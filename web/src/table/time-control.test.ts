import { expect, test } from "vitest";
import { language } from "../kit/i18n/i18n";
import { timeText } from "./time-control";

test("time left reads as a clock, and zero only once it is", () => {
  language.value = "en";
  expect([-5, 0, 1, 59_001, 3_661_000, 50 * 3_600_000].map(timeText)).toEqual([
    "0:00",
    "0:00",
    "0:01",
    "1:00",
    "1:01:01",
    "2 d 2 h",
  ]);
});
