import { signal } from "@preact/signals";
import { isRefusal } from "../../api/refusal";
import { retry } from "../../api/retry";
import { fetchOrders, saveOrders } from "../../api/tables";
import type { StandingOrders } from "../../kit/game";
import { t } from "../../shell/messages";
import { showFailure, showNotice } from "../../shell/notice";

/** Changes go one after another, so that each starts from what the one before has left. */
let lastChange: Promise<unknown> = Promise.resolve();

const revision = signal(0);

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** One seat's standing orders at a table. */
export function standingOrders(id: string, seat: number): StandingOrders {
  const read = async () => (await fetchOrders(id, seat)).orders;
  return {
    revision: revision.value,
    // The table itself tells the player why it cannot be read.
    read: (signal) => retry(read, signal, () => {}).catch(() => undefined),
    change(part, seen) {
      const merge = async (): Promise<Record<string, unknown>> => {
        const stored = await read();
        if (Object.keys(part).some((key) => !same(stored[key], seen[key]) && !same(stored[key], part[key]))) {
          showNotice(t("error.orders-changed"));
          return stored;
        }
        try {
          return (await saveOrders(id, seat, { ...stored, ...part }, stored)).orders;
        } catch (error) {
          if (isRefusal(error, "orders-changed")) return merge();
          throw error;
        }
      };
      const changed = lastChange.then(merge).catch((error: unknown) => void showFailure(error));
      lastChange = changed;
      return changed;
    },
  };
}

/** Gives orders to a seat that has none, and tells whether the server answered. */
export async function giveOrders(id: string, seat: number, orders: Record<string, unknown>): Promise<boolean> {
  const stored = await standingOrders(id, seat).change(orders, {});
  revision.value++;
  return stored !== undefined;
}
