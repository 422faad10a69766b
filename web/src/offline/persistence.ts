// A browser may erase a site's storage, unless it has agreed to keep it.
import { signal } from "@preact/signals";

/** Undefined until the browser has answered. */
export const isPersisted = signal<boolean>();

export async function readPersistence(): Promise<void> {
  isPersisted.value = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

export async function askPersistence(): Promise<void> {
  isPersisted.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
