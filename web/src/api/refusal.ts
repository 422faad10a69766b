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
}

/** A refusal that the page makes by itself. */
export const refusalOf = (code: string, status: number): Refusal => new Refusal({ code, status, title: "", detail: "" });

/** No answer came from the server: the network is down, or something on the way answered in its place. */
export class Unreachable extends Error {}

const failedImports = new WeakSet<object>();

/** A failed import() throws a TypeError, as a bug of ours may. The bundler's loader knows which it was. */
export function noteFailedImport(error: unknown): void {
  if (error instanceof Error) failedImports.add(error);
}

/** A failure that is neither this nor a Refusal is a bug of ours. */
export function isUnreachable(error: unknown): boolean {
  return error instanceof Unreachable || (error instanceof Error && failedImports.has(error));
}

export const isRefusal = (error: unknown, code: string): boolean => error instanceof Refusal && error.problem.code === code;

/** Whether sending the same request again later may succeed. */
export function isTemporary(error: unknown): boolean {
  return error instanceof Refusal ? error.problem.status === 429 || error.problem.status === 503 : isUnreachable(error);
}
