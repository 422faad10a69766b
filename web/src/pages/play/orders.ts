import { fetchOrders, saveOrders } from "../../api/tables";
import type { Schemas } from "../../api/types";
import type { StandingOrders } from "../../kit/game";
import { showFailure } from "../../shell/notice";

const ordersOf = (request: Promise<Schemas["OrdersRequest"]>) =>
  request.then(
    ({ orders }) => orders,
    (error: unknown) => void showFailure(error),
  );

/** One seat's standing orders at a table. */
export function standingOrders(id: string, seat: number): StandingOrders {
  return {
    read: () => ordersOf(fetchOrders(id, seat)),
    write: (orders) => ordersOf(saveOrders(id, seat, orders)),
  };
}
