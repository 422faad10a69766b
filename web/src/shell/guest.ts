import { signal } from "@preact/signals";
import { createGuest, fetchMe, renameGuest } from "../api/account";
import { isSite } from "../api/address";
import { onEitherHost } from "../api/hosts";
import type { Host, Schemas } from "../api/types";
import { saved } from "../kit/saved";
import { isRecord, recall, remember } from "../kit/stored";

type Me = Schemas["Me"];

const isMe = (value: unknown): value is Me => isRecord(value) && typeof value.name === "string";

/** Who this browser is to the server, or to the device on a site. It becomes a guest only when it sits down or takes a name. */
export const me = signal<Me>({ known: false, name: "" });

/** A name that only the device has taken so far. The next contact with the server gives it there too. */
export const unsentName = saved("unsent-name", (value): value is string => typeof value === "string");

function become(guest: Me): void {
  me.value = { ...guest, name: unsentName.value ?? guest.name };
  remember("me", me.peek());
}

/** It first sends any unsent name. With no server it gives the last answer, which spares starting the device for a name. */
export const loadMe = (): Promise<void> =>
  onEitherHost(async (host) => {
    if (host === "device") me.value = recall("me", isMe) ?? me.peek();
    else if (unsentName.value) await ensureGuest();
    else become(await fetchMe(host));
  });

/** With no name given, a guest keeps the one it has. */
async function guestNamed(name: string, host: Host): Promise<Me> {
  const guest = await fetchMe(host);
  if (guest.known) return name && name !== guest.name ? renameGuest(name, host) : guest;
  await createGuest(name, host);
  return fetchMe(host);
}

async function ensureMainGuest(name: string, host: Host): Promise<void> {
  const unsent = unsentName.value;
  const guest = await guestNamed(name || unsent || "", host);
  unsentName.update((newest) => (newest === unsent ? undefined : newest));
  become(guest);
}

/** Beside a server, the device's guest goes by the same name as the server's. */
async function ensureDeviceGuest(name: string): Promise<void> {
  const last = recall("me", isMe) ?? me.peek();
  const guest = await guestNamed(name || last.name, "device");
  if (!name || guest.name === last.name) return;
  unsentName.update(() => guest.name);
  become(last);
}

/** Two calls at once would each make a guest, and what the first one saved would belong to nobody. */
const latestCall: Partial<Record<Host, Promise<void>>> = {};

/** Makes sure that this browser is a guest on a host, under the name given if there is one. */
export function ensureGuest(name = "", host: Host = isSite ? "device" : "server"): Promise<void> {
  const ensure = () => (isSite || host === "server" ? ensureMainGuest(name.trim(), host) : ensureDeviceGuest(name.trim()));
  latestCall[host] = latestCall[host]?.then(ensure, ensure) ?? ensure();
  return latestCall[host];
}

/** Names the player. If the server cannot be reached, the device takes the name now and the server later. */
export const chooseName = (name: string): Promise<void> => onEitherHost((host) => ensureGuest(name, host));
