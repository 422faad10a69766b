// One box, whichever host answers. A site's box is the device's. With a server, the box is the server's: the page keeps a copy of it,
// and the edits made offline, which it sends when it can. The device's box is then only filled from those, before it is used.
import { isSite } from "../../api/address";
import { fetchBox, fetchBoxFile, importBox, saveBox } from "../../api/box";
import { onEitherHost } from "../../api/hosts";
import { Refusal, refusalOf } from "../../api/refusal";
import type { Host, MyBox, OwnFile } from "../../api/types";
import { isRecord, readText, recall, remember } from "../../kit/stored";
import { ensureGuest } from "../guest";
import { type BoxEdit, editsLeadingTo, type Files, filesOf, sameFiles, sortEdits, withEdits } from "./box-edits";

const COPY = "box.copy";
const EDITS = "box.edits";

const isBox = (value: unknown): value is MyBox => isRecord(value) && Array.isArray(value.files) && Array.isArray(value.shared);
const serverCopy = (): MyBox => recall(COPY, isBox) ?? { revision: 0, files: [], shared: [] };

/** Once a box has been loaded from the server, these are the edits that it could not take. */
export const unsentEdits = (): BoxEdit[] => recall(EDITS, (value): value is BoxEdit[] => Array.isArray(value)) ?? [];

function keepEdits(edits: BoxEdit[]): void {
  remember(EDITS, edits);
  if (edits.length > 0 && readText(EDITS) !== JSON.stringify(edits)) throw refusalOf("storage-full", 507);
}

function keepCopy(box: MyBox): MyBox {
  remember(COPY, box);
  return box;
}

const offlineBox = (): MyBox => ({ ...serverCopy(), files: withEdits(serverCopy().files, unsentEdits()) });

async function loadFromServer(): Promise<MyBox> {
  let box = await fetchBox("server");
  const { ready } = sortEdits(unsentEdits(), box.files);
  if (ready.length > 0) {
    await ensureGuest();
    // If the server refuses, as when another tab has just sent the same edits, they stay until it is known to have them.
    box = await saveBox({ revision: box.revision, files: withEdits(box.files, ready) }, "server").catch((error: unknown) =>
      error instanceof Refusal ? fetchBox("server") : Promise.reject(error),
    );
  }
  const left = sortEdits(unsentEdits(), box.files);
  if (unsentEdits().length > 0) keepEdits([...left.ready, ...left.conflicts]);
  return keepCopy(box);
}

async function loadFrom(host: Host): Promise<MyBox> {
  if (isSite) return fetchBox("device");
  return host === "server" ? loadFromServer() : offlineBox();
}

export const loadBox = (): Promise<MyBox> => onEitherHost(loadFrom);

/** Replaces the device's box with the player's own files. It does nothing on a site. */
async function fillDeviceBox(files: Files = offlineBox().files): Promise<void> {
  if (isSite || sameFiles((await fetchBox("device")).files, files)) return;
  await ensureGuest("", "device");
  await saveBox({ files }, "device");
}

/** Brings a host's box up to date, before a table is made from it. */
export async function prepareBoxOn(host: Host): Promise<void> {
  if (host === "server") return void (await loadFromServer());
  const { files, shared } = offlineBox();
  await fillDeviceBox([...files, ...shared.filter(({ game }) => filesOf(files, game).length === 0)]);
}

/** Has a host check and make a change. One that the device makes for a server is kept as edits. */
async function change(host: Host, request: () => Promise<MyBox>): Promise<MyBox> {
  await ensureGuest("", host);
  if (isSite) return request();
  if (host === "server") return keepCopy(await request());
  await fillDeviceBox();
  keepEdits(editsLeadingTo((await request()).files, serverCopy().files, unsentEdits()));
  return offlineBox();
}

/** Replaces the files of a box, unless it has changed since it was loaded, which may have been from the other host. */
export const saveFiles = (loaded: MyBox, files: Files): Promise<MyBox> =>
  onEitherHost(async (host) => {
    const now = await loadFrom(host);
    if (!sameFiles(now.files, loaded.files)) throw refusalOf("box-changed", 409);
    const revision = isSite || host === "server" ? now.revision : undefined;
    return change(host, () => saveBox({ revision, files }, host));
  });

export const importBoxFile = (file: OwnFile): Promise<MyBox> => onEitherHost((host) => change(host, () => importBox(file, host)));

export const exportBoxFile = (): Promise<Blob> =>
  onEitherHost(async (host) => {
    if (host === "device") await fillDeviceBox();
    return fetchBoxFile(host);
  });

/** Ends a conflict: the edit replaces the files that the player was shown on the server, or is dropped. */
export async function settleEdit(edit: BoxEdit, shown: MyBox, winner: Host): Promise<MyBox> {
  const others = unsentEdits().filter(({ game }) => game !== edit.game);
  keepEdits(winner === "device" ? [...others, { ...edit, from: filesOf(shown.files, edit.game) }] : others);
  return loadBox();
}

/** Brings the device's box up to date, for an export or an import. The copy will do if the server refuses. */
export async function refreshDeviceBox(): Promise<void> {
  await loadBox().catch(() => {});
  await fillDeviceBox();
}

/** Keeps as edits what an import has added to the device's box, which is only the games that it had nothing for. */
export async function keepImportedBox(): Promise<void> {
  if (!isSite) keepEdits(editsLeadingTo((await fetchBox("device")).files, serverCopy().files, unsentEdits()));
}
