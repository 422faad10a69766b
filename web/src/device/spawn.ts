// This comes with the first screen, so that a worker can get ready while that is drawn.

/** In milliseconds. A worker that is not taken by then is ended, since it holds tens of megabytes. */
const SPARE_LIFE = 20_000;

let spare: Worker | undefined;

const spawn = () => new Worker(new URL("./worker/device-worker.ts", import.meta.url));

function dropSpare(): void {
  spare?.terminate();
  spare = undefined;
}

/** Makes a worker before it is needed. It compiles the offline copy's module, and runs nothing. */
export function prepareWorker(): void {
  try {
    spare = spawn();
    spare.onerror = dropSpare;
    setTimeout(dropSpare, SPARE_LIFE);
  } catch {} // the first request tries again, and says why
}

/** Gives the prepared worker, or else a new one. */
export function takeWorker(): Worker {
  const worker = spare ?? spawn();
  spare = undefined;
  return worker;
}
