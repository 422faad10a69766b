import { ROOT } from "../api/address";
import { deviceStarted, moduleWait, otherVersion, storageFailure } from "../api/network";
import { refusalOf, Unreachable } from "../api/refusal";
import { keptManifest, type Manifest } from "./copy";
import { fetchLatestManifest } from "./download";
import { checkCopy, includesThisPage, latest } from "./readiness";
import { copyWanted } from "./wanted";

type Device = typeof import("../device");

async function start(device: Device, kept?: Manifest): Promise<Device> {
  const manifest = kept ?? (await fetchLatestManifest());
  if (!manifest) throw refusalOf("no-module", 501);
  if (!includesThisPage(manifest)) {
    otherVersion.value = manifest.version;
    throw new Unreachable("the module belongs to another version");
  }
  device.chooseModule(manifest);
  await device.startDevice();
  deviceStarted.value = true;
  device.onStorageFailure((code) => (storageFailure.value = refusalOf(code, 507)));
  return device;
}

/** The module is most of the offline copy, so the copy is made first: one download then serves both, and has a progress bar. */
async function downloadAndStart(device: Device): Promise<Device> {
  const stop = latest.subscribe((now) => {
    moduleWait.value = now?.state === "downloading" ? { part: now.done / now.size, bytes: now.size } : {};
  });
  try {
    if (copyWanted.peek()) await checkCopy(true);
    return await start(device, await keptManifest(ROOT));
  } finally {
    stop();
    moduleWait.value = undefined;
  }
}

let loading: Promise<Device> | undefined;

/** Starts the device's worker, and only with the module of this page's own version. After a failure, the next call tries again. */
export function loadDevice(): Promise<Device> {
  loading ??= Promise.all([import("../device"), keptManifest(ROOT)])
    .then(([device, kept]) => (kept ? start(device, kept) : downloadAndStart(device)))
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}
