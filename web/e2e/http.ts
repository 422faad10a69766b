import { request } from "node:http";
import { text } from "node:stream/consumers";

/** The server that each visitor's browser context talks to. */
export const origins = new WeakMap();

/**
 * Gives a function that calls the API with the cookies that a page has now. It is for the thousands of moves that lead to a
 * position, since Playwright's own client spends more on recording a request than the server does on answering it.
 */
export async function asGuestOf(page) {
  const origin = origins.get(page.context());
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  return async (path, data = undefined) => {
    const options = { method: data ? "POST" : "GET", headers: { cookie, "content-type": "application/json" } };
    const response = await new Promise((resolve, reject) =>
      request(`${origin}/api/v1${path}`, options, resolve).on("error", reject).end(JSON.stringify(data)),
    );
    const body = await text(response);
    if (response.statusCode >= 300) throw new Error(`${path}: ${body}`);
    return JSON.parse(body);
  };
}
