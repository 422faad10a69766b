import { retry } from "../../api/retry";
import { fetchOrders, saveOrders } from "../../api/tables";
import type { StandingOrders } from "../../kit/game";
import { showFailure } from "../../shell/notice";

/** Changes go one after another, so that each starts from what the one before has left. */
let lastChange: Promise<unknown> = Promise.resolve();

/** One seat's standing orders at a table. */
export function standingOrders(id: string, seat: number): StandingOrders {
  const read = async () => (await fetchOrders(id, seat)).orders;
  return {
    // The table itself tells the player why it cannot be read.
    read: (signal) => retry(read, signal, () => {}).catch(() => undefined),
    change(part) {
      // Another device may have set other orders since this one read them.
      const merge = async () => (await saveOrders(id, seat, { ...(await read()), ...part })).orders;
      const changed = lastChange.then(merge).catch((error: unknown) => void showFailure(error));
      lastChange = changed;
      return changed;
    },
  };
}
