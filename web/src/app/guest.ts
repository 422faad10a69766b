import { signal } from "@preact/signals";
import type { Schemas, Table, TableRequest } from "../api/types";
import { answer, api, atTable } from "./api";
import { navigate } from "./router";

/** Who this browser is. It becomes a guest only when it first sits down. */
export const me = signal<Schemas["Me"]>({ known: false, name: "" });

export async function loadMe(): Promise<void> {
  me.value = await answer(api.GET("/api/v1/me"));
}

/** Makes sure that this browser is a guest, under the name given if there is one. */
export async function introduce(name = ""): Promise<void> {
  await loadMe();
  const wanted = name.trim();
  if (!me.value.known) {
    await answer(api.POST("/api/v1/guests", { body: wanted ? { name: wanted } : {} }));
    await loadMe();
  } else if (wanted && wanted !== me.value.name) {
    me.value = await answer(api.PUT("/api/v1/me", { body: { name: wanted } }));
  }
}

export async function openTable(request: TableRequest, name?: string): Promise<void> {
  await introduce(name);
  const table = await answer(api.POST("/api/v1/tables", { body: request }));
  navigate(`/t/${table.id}`);
}

export async function joinTable(id: string, name: string): Promise<Table> {
  await introduce(name);
  return answer(api.POST("/api/v1/tables/{id}/join", { params: atTable(id) }));
}
