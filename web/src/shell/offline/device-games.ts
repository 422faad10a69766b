import { isSite } from "../../api/address";
import { hasOfflineCopy, hostOf } from "../../api/hosts";
import { standingIn } from "../../api/network";
import { prepareWorker } from "../../device/spawn";
import { saved } from "../../kit/saved";
import { pageAddress } from "../navigation";

/** Starting the device takes time and memory, so a list asks it for its games only once it has had one. */
export const hasDeviceGames = saved("device-games", (value): value is true => value === true);

/** Makes the device's worker at once if the first page will need it: the home page, or a table or a study on the device. */
export function prepareDevice(): void {
  const path = pageAddress().pathname;
  const id = path.match(/^\/[ts]\/([^/]+)/)?.[1];
  if (hasDeviceGames.value && (id ? hostOf(id) === "device" : path === "/")) prepareWorker();
}

/** With no server the device is asked anyway, as long as that downloads nothing. */
export const shouldListDevice = async (): Promise<boolean> =>
  hasDeviceGames.value === true || ((isSite || standingIn.peek()) && hasOfflineCopy());

/** Whether the device may hold anything of the player's. */
export const canStartDevice = async (): Promise<boolean> => isSite || hasDeviceGames.value === true || hasOfflineCopy();

/** Asks the browser to keep the storage only now that it holds something, since Firefox puts the question to the player. */
export function noteDeviceGame(): void {
  if (hasDeviceGames.value) return;
  hasDeviceGames.update(() => true);
  navigator.storage?.persist?.().catch(() => {}); // the page on offline play says what the browser decided
}
