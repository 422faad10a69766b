/** Opens one of the client's files that runs no script, so that only the test makes requests. */
export async function openHosts(page) {
  await page.goto("/licences.txt");
  await addHosts(page);
}

/** Gives a page `window.hosts`: the server and the real worker, each as `ask(method, path, body)` and `watch(path)`. */
export async function addHosts(page) {
  await page.evaluate(async () => {
    const manifest = await (await fetch("offline.json")).json();
    const { files } = manifest;
    const device = await import(new URL(files.find(({ url }) => /^assets\/device\..*\.js$/.test(url)).url, location.href));
    device.chooseModule(manifest);
    const askWith = (send) => async (method, path, body) => {
      const response = await send(new Request(`/api/v1${path}`, { method, body: body && JSON.stringify(body) }));
      return { status: response.status, type: response.headers.get("Content-Type"), body: await response.json() };
    };
    // Each watch gives the list to which its messages are added, once it is open.
    const watchWith = (listen) => (path) =>
      new Promise((resolve, onClose) => {
        const messages = [];
        listen(path, { onOpen: () => resolve(messages), onMessage: (message) => messages.push(message), onClose });
      });
    const openSocket = (path, { onOpen, onMessage, onClose }) =>
      Object.assign(new WebSocket(`ws://${location.host}/api/v1${path}`), {
        onopen: onOpen,
        onmessage: ({ data }) => onMessage(JSON.parse(data)),
        onclose: onClose,
      });
    window.storageFailures = [];
    device.onStorageFailure((failure) => storageFailures.push(failure));
    window.hosts = {
      server: { ask: askWith((request) => fetch(request)), watch: watchWith(openSocket) },
      device: {
        ask: askWith(device.deviceFetch),
        watch: watchWith((path, listener) => device.deviceStream(path, listener, new AbortController().signal)),
      },
    };
    window.until = async (condition) => {
      while (!(await condition())) await new Promise((resume) => setTimeout(resume, 5));
    };
  });
}

/** Gives a function that sends a request to a page's worker, and returns the body of its answer. */
export const deviceOf = (page) => (method, path, body) =>
  page.evaluate(async (request) => (await hosts.device.ask(...request)).body, [method, path, body]);
