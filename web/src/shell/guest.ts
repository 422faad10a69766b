import { signal } from "@preact/signals";
import { createGuest, fetchMe, renameGuest } from "../api/account";
import { isSite } from "../api/address";
import { onEitherHost } from "../api/hosts";
import type { Host, Schemas } from "../api/types";
import { saved } from "../kit/saved";
import { isRecord, recall, remember } from "../kit/stored";

type Me = Schemas["Me"];

const isMe = (value: unknown): value is Me => isRecord(value) && typeof value.name === "string";

/** Who this browser is to the server, or to the device on a site. It becomes a guest only when it first sits down. */
export const me = signal<Me>({ known: false, name: "" });

/** A name that was chosen while the server could not be reached. */
const unsentName = saved("unsent-name", (value): value is string => typeof value === "string");

function become(guest: Me): void {
  me.value = guest;
  remember("me", guest);
}

/** With no server it gives the last answer, which spares starting the device for a name. */
export const loadMe = (): Promise<void> =>
  onEitherHost(async (host) => {
    if (host === "device") me.value = recall("me", isMe) ?? me.peek();
    else if (unsentName.value) await ensureGuest();
    else become(await fetchMe(host));
  });

/** Makes sure that this browser is a guest on a host, under the name given if there is one. */
export async function ensureGuest(name = "", host: Host = isSite ? "device" : "server"): Promise<void> {
  // Beside a server, the device's guest goes by the same name as the server's.
  const isMine = isSite || host === "server";
  const wanted = name.trim() || ((isMine ? unsentName.value : recall("me", isMe)?.name) ?? "");
  let guest = await fetchMe(host);
  if (!guest.known) {
    await createGuest(wanted, host);
    guest = await fetchMe(host);
  } else if (wanted && wanted !== guest.name) {
    guest = await renameGuest(wanted, host);
  }
  if (!isMine) return;
  become(guest);
  unsentName.update(() => undefined);
}

/** Names the player. If the server cannot be reached, the device takes the name now and the server later. */
export const chooseName = (name: string): Promise<void> =>
  onEitherHost(async (host) => {
    await ensureGuest(name, host);
    if (isSite || host === "server") return;
    unsentName.update(() => name);
    become({ ...me.peek(), name: name.trim() });
  });
