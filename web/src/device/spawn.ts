// This comes with the first screen, so that a worker can get ready while that is drawn.
let spare: Worker | undefined;

const spawn = () => new Worker(new URL("./worker/device-worker.ts", import.meta.url));

/** Makes a worker ahead of need. It compiles the offline copy's module, and runs nothing. */
export function prepareWorker(): void {
  spare = spawn();
  spare.onerror = () => (spare = undefined);
}

/** Gives the prepared worker, or else a new one. */
export function takeWorker(): Worker {
  const worker = spare ?? spawn();
  spare = undefined;
  return worker;
}
