// A table that is waiting or being played.
import { api, dataOf, fileUrl, openStream, type StreamListener, to } from "./client";
import type { Host, Schemas, Table, TableRequest, Topic } from "./types";

const at = (id: string) => ({ path: { id } });
const atSeat = (id: string, seat?: number) => ({ path: { id }, query: { seat } });

/** A move names the seq of the table that its player saw, so sending it twice plays it once. */
interface MoveRequest {
  seq: number;
  seat: number;
  move: string;
}

export const fetchLobby = () => dataOf(api.GET("/api/v1/lobby"));
export const createTable = (body: TableRequest, host: Host) => dataOf(api.POST("/api/v1/tables", { body, ...to(host) }));
export const fetchTable = (id: string) => dataOf(api.GET("/api/v1/tables/{id}", { params: at(id) }));
export const qrCodeUrl = (id: string) => fileUrl(`/tables/${id}/qr`);

const LOG_PAGE = 500;

/** One page of the log, which ends at a step. */
export function fetchLog(id: string, seat: number, to: number) {
  const query = { seat, from: Math.max(1, to - LOG_PAGE + 1), to };
  return dataOf(api.GET("/api/v1/tables/{id}/log", { params: { ...at(id), query } }));
}

export type TableListener = StreamListener<Table | Schemas["Aside"]>;

/** Streams the table after each step that follows `since`, and between them any change in who is present or in the chat. */
export function watchTable(id: string, since: number, listener: TableListener, signal: AbortSignal) {
  openStream(`/tables/${id}/live?since=${since}&company=true`, listener, signal);
}

export const joinTable = (id: string, seq: number) =>
  dataOf(api.POST("/api/v1/tables/{id}/join", { params: { ...at(id), query: { seq } } }));
export const readmit = (id: string) => dataOf(api.POST("/api/v1/tables/{id}/readmit", { params: at(id) }));
export const createRematch = (id: string) => dataOf(api.POST("/api/v1/tables/{id}/rematch", { params: at(id) }));

export const configureTable = (id: string, body: Schemas["SettingsRequest"]) =>
  dataOf(api.PUT("/api/v1/tables/{id}", { params: at(id), body }));
export const hideTable = (id: string, hidden: boolean) =>
  dataOf(api.PUT("/api/v1/tables/{id}/hidden", { params: at(id), body: { hidden } }));
export const leaveTable = (id: string) => dataOf(api.POST("/api/v1/tables/{id}/leave", { params: at(id) }));

export const setSeat = (id: string, seat: number, occupant: string) =>
  dataOf(api.PUT("/api/v1/tables/{id}/seats/{seat}", { params: { path: { id, seat } }, body: { occupant } }));

export const playMove = (id: string, body: MoveRequest) =>
  dataOf(api.POST("/api/v1/tables/{id}/moves", { params: at(id), body }));
export const previewMove = (id: string, body: MoveRequest) =>
  dataOf(api.POST("/api/v1/tables/{id}/preview", { params: at(id), body }));
export const undoMove = (id: string, seq: number) =>
  dataOf(api.POST("/api/v1/tables/{id}/undo", { params: at(id), body: { seq } }));
export const restartTurn = (id: string, seq: number) =>
  dataOf(api.POST("/api/v1/tables/{id}/restart", { params: at(id), body: { seq } }));

export const propose = (id: string, body: { seq: number; topic: Topic; seat?: number }) =>
  dataOf(api.POST("/api/v1/tables/{id}/propose", { params: at(id), body }));

export const answerProposal = (id: string, seq: number, accept: boolean) =>
  dataOf(api.POST("/api/v1/tables/{id}/answer", { params: at(id), body: { seq, accept } }));

export const resume = (id: string) => dataOf(api.POST("/api/v1/tables/{id}/resume", { params: at(id) }));
export const resign = (id: string, seat: number) => dataOf(api.POST("/api/v1/tables/{id}/resign", { params: atSeat(id, seat) }));
export const returnToSeat = (id: string) => dataOf(api.POST("/api/v1/tables/{id}/return", { params: at(id) }));

export const askForHints = (id: string, seat: number) =>
  dataOf(api.POST("/api/v1/tables/{id}/hint", { params: atSeat(id, seat) }));
export const fetchOrders = (id: string, seat: number) =>
  dataOf(api.GET("/api/v1/tables/{id}/orders", { params: atSeat(id, seat) }));

export const saveOrders = (id: string, seat: number, orders: Record<string, unknown>, replaces: Record<string, unknown>) =>
  dataOf(api.PUT("/api/v1/tables/{id}/orders", { params: atSeat(id, seat), body: { orders, replaces } }));

export const markSeen = (id: string, seq: number) =>
  dataOf(api.POST("/api/v1/tables/{id}/seen", { params: at(id), body: { seq } }));

/** Who is at the table, with its whole chat or with the page of it that comes before a message. */
export const fetchPresence = (id: string, before?: number) =>
  dataOf(api.GET("/api/v1/tables/{id}/company", { params: { ...at(id), query: { before } } }));

/** A message sent again with the same key is posted once. */
export const sendChat = (id: string, body: Schemas["MessageRequest"]) =>
  dataOf(api.POST("/api/v1/tables/{id}/chat", { params: at(id), body }));
