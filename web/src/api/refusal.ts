import type { Problem } from "./types";

/** The server's answer to a request that it would not carry out. */
export class Refusal extends Error {
  constructor(
    readonly problem: Problem,
    /** How long the server asks to be left alone, in milliseconds. */
    readonly retryAfter = 0,
  ) {
    super(problem.detail);
  }

  /** The cause in English. The list of valid choices is cut, since it is in a notation that players do not read. */
  get reason(): string {
    return this.message.replace(/; valid choices: .*/, "");
  }
}

/** Whether sending the same request again later may succeed. */
export function isTemporary(error: unknown): boolean {
  return !(error instanceof Refusal) || error.problem.status === 429 || error.problem.status === 503;
}
