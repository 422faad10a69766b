import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { noteFailedImport, Refusal, Unreachable } from "./refusal";
import { retry } from "./retry";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const refusal = (status) => new Refusal({ status, code: "code", detail: "" });

function failing(...errors) {
  const start = Date.now();
  const times = [];
  const attempt = async () => {
    times.push(Date.now() - start);
    if (errors.length > 0) throw errors.shift();
    return "done";
  };
  return { attempt, times };
}

test("temporary failures are retried, ever more slowly up to a limit", async () => {
  const chunk = new TypeError("Failed to fetch dynamically imported module");
  noteFailedImport(chunk);
  const { attempt, times } = failing(new Unreachable(), chunk, refusal(429), refusal(503), new Unreachable(), new Unreachable());
  const onRetry = vi.fn();
  const result = retry(attempt, new AbortController().signal, onRetry);
  await vi.runAllTimersAsync();
  expect(await result).toBe("done");
  expect(times).toEqual([0, 300, 900, 2100, 4500, 8500, 12_500]);
  expect(onRetry).toHaveBeenCalledTimes(6);
});

test("Retry-After is waited out", async () => {
  const { attempt, times } = failing(new Refusal({ status: 503, code: "busy", detail: "" }, 7000));
  const result = retry(attempt, new AbortController().signal, () => {});
  await vi.runAllTimersAsync();
  expect(await result).toBe("done");
  expect(times).toEqual([0, 7300]);
});

test("a lasting refusal is not retried", async () => {
  const { attempt, times } = failing(refusal(409));
  await expect(retry(attempt, new AbortController().signal, expect.unreachable)).rejects.toBeInstanceOf(Refusal);
  expect(times).toEqual([0]);
});

test.each([new TypeError("x is undefined"), new RangeError()])("a bug of our own is not retried: %s", async (bug) => {
  await expect(retry(failing(bug).attempt, new AbortController().signal, expect.unreachable)).rejects.toBe(bug);
});

test("nothing is sent after an abort", async () => {
  const { attempt, times } = failing(new Unreachable(), new Unreachable());
  const controller = new AbortController();
  await expect(retry(attempt, controller.signal, () => controller.abort())).rejects.toThrow();
  await vi.runAllTimersAsync();
  expect(times).toEqual([0]);
});
