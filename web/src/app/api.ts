import createClient from "openapi-fetch";
import type { paths } from "../api/schema";
import type { Problem } from "../api/types";

/** A request that hangs on a dead connection must fail, so that it can be sent again. */
const PATIENCE = 15_000;

/** A whole game, going up or coming down, may take longer on a slow line. */
const BULK_PATIENCE = 90_000;

export const api = createClient<paths>({
  fetch: (request) => {
    const bulky = /\/(imports|replays?)$/.test(new URL(request.url).pathname);
    return fetch(request, { signal: AbortSignal.timeout(bulky ? BULK_PATIENCE : PATIENCE) });
  },
});

/** The server's answer to a request that it would not carry out. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }

  /** The cause in English, without the valid choices, which are in a notation that players do not read. */
  get reason(): string {
    return this.message.replace(/; valid choices: .*/, "");
  }
}

/** Gives a request's data. It throws a Refusal if the server refused, and another error if it was not reached. */
export async function answer<T>(request: Promise<{ data?: T; error?: Problem; response: Response }>): Promise<T> {
  const { data, error, response } = await request;
  if (data !== undefined) return data;
  throw error?.code ? new Refusal(error) : new Error(`HTTP ${response.status}`);
}

/** Whether sending the same request again later may succeed. */
export function isPassing(error: unknown): boolean {
  return !(error instanceof Refusal) || error.problem.status === 429 || error.problem.status === 503;
}

export function atTable(id: string): { path: { id: string } } {
  return { path: { id } };
}
