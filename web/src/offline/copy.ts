// The offline copy: all the files of one version, in a cache of their own. The page writes it and the service worker reads it.
// An older service worker may read what a newer page wrote, so these names never change.
import type { ModuleManifest } from "../device/protocol";

export interface ListedFile {
  /** From the client's root. */
  url: string;
  /** As it travels, which is compressed. */
  size: number;
  sha256: string;
}

/** The content of offline.json. */
export interface Manifest extends ModuleManifest {
  version: string;
  files: ListedFile[];
}

export const MANIFEST = "offline.json";

/** The cache that holds only the manifest of the version in use. Writing that one entry switches versions. */
export const pointerCache = (root: string): string => `tablee ${root}`;
export const versionCache = (root: string, version: string): string => `${pointerCache(root)} ${version}`;

/** The manifest of the version in use, if there is one and the browser lets it be read. */
export async function keptManifest(root: string): Promise<Manifest | undefined> {
  try {
    return await (await caches.match(root + MANIFEST, { cacheName: pointerCache(root) }))?.json();
  } catch {
    return undefined;
  }
}
