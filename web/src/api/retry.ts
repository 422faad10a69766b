import pRetry from "p-retry";
import { isTemporary, isUnreachable, Refusal, Unreachable } from "./refusal";

/** In milliseconds. The wait doubles after each failure, from the first delay up to the longest. */
export const FIRST_DELAY = 300;
const LONGEST_DELAY = 4000;

/**
 * Repeats an attempt for as long as its failure is worth it, never sooner than the server asks, and tells `onRetry` of each such
 * failure. It rejects on any other failure, or when the signal is aborted.
 */
export function retry<T>(
  attempt: () => Promise<T>,
  signal: AbortSignal,
  onRetry: (error: unknown) => void,
  isWorthRetrying = isTemporary,
): Promise<T> {
  // p-retry gives up on a TypeError that it does not recognise, but that is also how browsers report a failed import().
  const rethrow = (error: unknown) =>
    Promise.reject(error instanceof TypeError && isUnreachable(error) ? new Unreachable(error.message, { cause: error }) : error);
  return pRetry(() => attempt().catch(rethrow), {
    retries: Infinity,
    minTimeout: FIRST_DELAY,
    maxTimeout: LONGEST_DELAY,
    signal,
    shouldRetry: ({ error }) => isWorthRetrying(error),
    onFailedAttempt: async ({ error }) => {
      if (!isWorthRetrying(error) || signal.aborted) return;
      onRetry(error);
      if (error instanceof Refusal && error.retryAfter > 0) await new Promise((resume) => setTimeout(resume, error.retryAfter));
    },
  });
}
