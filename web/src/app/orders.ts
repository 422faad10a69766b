import type { Schemas } from "../api/types";
import type { StandingOrders } from "../kit/game";
import { answer, api, atTable } from "./api";
import { report } from "./notice";

const ordersOf = (request: Promise<Schemas["OrdersRequest"]>) =>
  request.then(
    ({ orders }) => orders,
    (error: unknown) => void report(error),
  );

/** One seat's standing orders at a table. */
export function standingOrders(id: string, seat: number): StandingOrders {
  const params = { ...atTable(id), query: { seat } };
  return {
    read: () => ordersOf(answer(api.GET("/api/v1/tables/{id}/orders", { params }))),
    write: (orders) => ordersOf(answer(api.PUT("/api/v1/tables/{id}/orders", { params, body: { orders } }))),
  };
}
