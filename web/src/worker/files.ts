// Answers the page's requests for files from the offline copy.
import { keptManifest, versionCache } from "../offline/copy";

/** In milliseconds. With no network a request fails at once, so this is spent only on a line that hangs. */
const SERVER_PATIENCE = 1000;

async function keptFile(root: string, path: string): Promise<Response | undefined> {
  // These are named by their content, so a page that was loading during a switch still gets its own, from the version before.
  if (path.startsWith(`${root}assets/`)) return caches.match(path).catch(() => undefined);
  const manifest = await keptManifest(root);
  return manifest && caches.match(path, { cacheName: versionCache(root, manifest.version) });
}

/** The server's answer, if it has something else to say than the client's page: a passphrase form, a redirection or /healthz. */
async function otherPage(request: Request): Promise<Response | undefined> {
  const response = await fetch(request);
  const isDown = response.status >= 500 || response.status === 404; // as a proxy or a tunnel says it
  return isDown || (await response.clone().text()).includes("/assets/app.") ? undefined : response;
}

async function serverPage(root: string, request: Request): Promise<Response> {
  const page = await keptFile(root, `${root}index.html`);
  if (!page) return fetch(request);
  const silence = new Promise<undefined>((resume) => setTimeout(resume, SERVER_PATIENCE));
  return (await Promise.race([otherPage(request).catch(() => undefined), silence])) ?? page;
}

/** Gives undefined for a request that the browser should send by itself. */
export function answer(request: Request, root: string, isSite: boolean): Promise<Response> | undefined {
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || pathname.startsWith(`${root}api/`)) return undefined;
  const opensPage = request.mode === "navigate";
  if (opensPage && !isSite) return serverPage(root, request);
  if (search && !opensPage) return undefined; // that is how the page asks for the host's latest files
  return keptFile(root, pathname === root ? `${root}index.html` : pathname).then((file) => file ?? fetch(request));
}
