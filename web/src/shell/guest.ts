import { signal } from "@preact/signals";
import { createGuest, fetchMe, renameGuest } from "../api/account";
import { createTable } from "../api/tables";
import type { Schemas, TableRequest } from "../api/types";
import { useNavigate } from "./navigation";

/** Who this browser is. It becomes a guest only when it first sits down. */
export const me = signal<Schemas["Me"]>({ known: false, name: "" });

export async function loadMe(): Promise<void> {
  me.value = await fetchMe();
}

/** Makes sure that this browser is a guest, under the name given if there is one. */
export async function ensureGuest(name = ""): Promise<void> {
  await loadMe();
  const wanted = name.trim();
  if (!me.value.known) {
    await createGuest(wanted);
    await loadMe();
  } else if (wanted && wanted !== me.value.name) {
    me.value = await renameGuest(wanted);
  }
}

/** Gives a function that makes a table, as a guest of the name given if there is one, and goes to it. */
export function useOpenTable(): (request: TableRequest, name?: string) => Promise<void> {
  const navigate = useNavigate();
  return async (request, name) => {
    await ensureGuest(name);
    navigate(`/t/${(await createTable(request)).id}`);
  };
}
