import "./orders.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Choice, Switch } from "../../../../kit/ui/choice";
import { Dialog } from "../../../../kit/ui/dialog";
import { t } from "../../messages/board";
import { t as cards } from "../../messages/card";
import type { Orders, Race } from "../../types";
import { type BoardState, type Props, useBoard } from "../context";

/** Keeps the seat's standing orders, and reads them again at each turn and on coming back, since another device may set them. */
export function useOrders({ orders, seat, view }: Props): Pick<BoardState, "savedOrders" | "saveOrders" | "rereadOrders"> {
  const [held, setHeld] = useState<{ seat: number; orders: Orders }>();
  /** A change shows at once, and is taken back if it fails. */
  const [sent, setSent] = useState<{ seat: number; part: Orders }>();
  const [reads, setReads] = useState(0);
  const rereadOrders = () => setReads((n) => n + 1);
  useEffect(() => {
    const stop = new AbortController();
    if (!sent) orders?.read(stop.signal).then((read) => read && !stop.signal.aborted && setHeld({ seat, orders: read }));
    document.addEventListener("visibilitychange", rereadOrders, { signal: stop.signal });
    return () => stop.abort();
  }, [seat, view.turn_number, reads, sent, orders?.revision]);
  const savedOrders = orders && held?.seat === seat ? { ...held.orders, ...(sent?.seat === seat && sent.part) } : undefined;
  return {
    savedOrders,
    rereadOrders,
    async saveOrders(part, seen) {
      setSent((earlier) => ({ seat, part: { ...(earlier?.seat === seat && earlier.part), ...part } }));
      const saved = await orders?.change(part, { ...savedOrders, ...seen });
      if (saved) setHeld({ seat, orders: saved });
      setSent(undefined);
    },
  };
}

export function OrdersButton(): VNode | null {
  const { view, seat, hidden, savedOrders, saveOrders, rereadOrders } = useBoard();
  // Orders are followed at once, so they are sent only when the player gives them. This holds only those that were changed.
  const [edited, setEdited] = useState<Orders>();
  // What each edit replaced on screen. The saved orders may be read again while the dialog is open.
  const [seen, setSeen] = useState<Orders>();
  if (!savedOrders || hidden) return null;
  const { races = [], below = 0, above = 0, exploration } = { ...savedOrders, ...edited };
  const sitsOut = exploration === view.turn_number;
  const count = races.length + [below > 0, above > 0, sitsOut].filter(Boolean).length;
  const change = (part: Orders) => {
    const replaced = Object.keys(part).map((key) => [key, savedOrders[key as keyof Orders]]);
    setSeen({ ...Object.fromEntries(replaced), ...seen });
    setEdited({ ...edited, ...part });
  };
  const open = () => {
    rereadOrders();
    setSeen({});
    setEdited({});
  };
  const close = () => setEdited(undefined);
  const give = () => {
    if (edited && Object.keys(edited).length > 0) saveOrders(edited, seen);
    close();
  };
  const allRaces: Race[] = [
    ...view.council.map(({ race }) => race),
    ...(view.sets.includes("kraken") ? ["kraken" as const] : []),
  ];
  const limit = (n: number) => ({ title: n === 0 ? t("orders.never") : String(n) });
  return (
    <>
      <button type="button" class="ab-orders" data-set={count > 0 ? "" : undefined} onClick={open}>
        {t("orders.button", { n: count })}
      </button>
      {edited && (
        <Dialog title={t("orders")} onClose={close}>
          <p class="note">{t("orders.note")}</p>
          <fieldset class="ab-order-races">
            <legend>{t("orders.races")}</legend>
            {allRaces.map((race) => (
              <Switch
                key={race}
                caption={{ title: cards(`race.${race}`) }}
                on={races.includes(race)}
                onChange={(on) => change({ races: on ? [...races, race] : races.filter((other) => other !== race) })}
              />
            ))}
          </fieldset>
          <Choice
            caption={{ title: t("orders.below") }}
            values={[0, 2, 3, 4, 5]}
            value={below}
            text={limit}
            onChange={(n) => change({ below: n })}
          />
          <Choice
            caption={{ title: t("orders.above") }}
            values={[0, 1, 2, 3]}
            value={above}
            text={limit}
            onChange={(n) => change({ above: n })}
          />
          {view.turn !== seat && (
            <Switch
              caption={{ title: t("orders.exploration") }}
              on={sitsOut}
              onChange={(on) => change({ exploration: on ? view.turn_number : 0 })}
            />
          )}
          <button type="button" class="button primary" onClick={give}>
            {t("orders.give")}
          </button>
        </Dialog>
      )}
    </>
  );
}
