// Where the client is served from: the root of a Tablée server, or any folder of a plain file host.

/** A site, as `tablee site` writes it, has no server behind it. */
export const isSite = Boolean(globalThis.document?.querySelector("meta[name=tablee-site]"));

/** The path of the folder that holds index.html, with its last slash. */
export const ROOT = isSite ? new URL(".", location.href).pathname : "/";

export const API_PREFIX = "/api/v1";
