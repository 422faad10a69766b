// What a player is offered on sitting down to a game that may last for days.
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { createRecoveryKey, fetchDevices } from "../../../api/account";
import { hostOf } from "../../../api/hosts";
import { fetchOrders } from "../../../api/tables";
import type { Table } from "../../../api/types";
import type { GameEntry } from "../../../kit/game";
import { saved } from "../../../kit/saved";
import { Confirm } from "../../../kit/ui/confirm";
import { Dialog } from "../../../kit/ui/dialog";
import { useLoaded } from "../../../shell/loading";
import { useAction } from "../../../shell/notice";
import { PushPreference } from "../../../shell/preferences/preferences";
import { CopyField } from "../../../table/invitation";
import { t as recovery } from "../../../table/recovery-messages";
import { hasOtherPeople, mySeats } from "../../../table/seats";
import { lengthText } from "../../../table/setup/length-note";
import { giveOrders } from "../orders";
import { t } from "./messages";

const ANSWERED = "answered";

/** The one table at which this browser is offered notifications and a recovery key, until the player answers. */
const readyOffer = saved("offer.ready", (value): value is string => typeof value === "string");

/** A key is shown only once, so it must outlive the waiting room, which the start of the game may replace at any moment. */
const madeKey = signal<string>();

/** The latest tables at which the player has answered the offer of standing orders. */
const ordersAnswered = saved("offer.orders", (value): value is string[] => Array.isArray(value));
const MOST_REMEMBERED = 100;

function mayLastForDays(table: Table): boolean {
  const withOthers = hasOtherPeople(table) || table.status === "waiting";
  const hasSeat = mySeats(table).length > 0 || table.settings_changed === true;
  return hostOf(table.id) === "server" && table.status !== "over" && hasSeat && withOthers && !table.clock?.seconds;
}

/** Makes one offer at a time, in a line that never stands in the way of play. */
export function Offers({ table, game }: { table: Table; game: GameEntry }): VNode | null {
  if (!mayLastForDays(table)) return null;
  if ((readyOffer.value ?? table.id) === table.id) return <ReadyOffer table={table.id} />;
  const byCorrespondence = table.clock?.days || table.club?.league;
  const alone = table.my_seats.length === 1;
  if (table.status !== "playing" || !byCorrespondence || !alone || ordersAnswered.value?.includes(table.id)) return null;
  return <OrdersOffer table={table} game={game} />;
}

interface OfferProps {
  text: string;
  startsOpen?: boolean;
  onDecline(): void;
  /** The dialog that "See" opens. */
  children(close: () => void): ComponentChildren;
}

function Offer({ text, startsOpen = false, onDecline, children }: OfferProps): VNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <>
      <div class="banner offer">
        <p>{text}</p>
        <button type="button" class="button primary" onClick={() => setOpen(true)}>
          {t("see")}
        </button>
        <button type="button" class="button" onClick={onDecline}>
          {t("decline")}
        </button>
      </div>
      {open && children(() => setOpen(false))}
    </>
  );
}

function ReadyOffer({ table }: { table: string }): VNode | null {
  const { value } = useLoaded(fetchDevices, []);
  const key = madeKey.value;
  const [busy, run] = useAction();
  const answer = () => {
    readyOffer.update(() => ANSWERED);
    madeKey.value = undefined;
  };
  const hasBoth = !key && value?.recovery_key && value.devices.some(({ current, push }) => current && push);
  useEffect(() => value && readyOffer.update((offered = table) => (hasBoth ? ANSWERED : offered)), [value]);
  if (!value || hasBoth) return null;
  // Another device may have made a key meanwhile, which a new one would replace.
  const makeKey = async () => {
    if ((await fetchDevices()).recovery_key) answer();
    else madeKey.value = (await createRecoveryKey()).key;
  };
  return (
    <Offer text={t("ready")} startsOpen={Boolean(key)} onDecline={answer}>
      {() => (
        <Dialog title={t("ready.title")} class="paper recovery" onClose={answer}>
          <PushPreference />
          {key && <CopyField label={recovery("recovery")} text={key} />}
          {(key || !value.recovery_key) && <p>{recovery(key ? "recovery.note" : "recovery.none")}</p>}
          {!value.recovery_key && !key && (
            <button type="button" class="button primary" disabled={busy} onClick={() => run(makeKey)}>
              {recovery("recovery.make")}
            </button>
          )}
          <p class="note">{t("ready.later")}</p>
          <button type="button" class="button" onClick={answer}>
            {t("ready.done")}
          </button>
        </Dialog>
      )}
    </Offer>
  );
}

function OrdersOffer({ table: { id, seat, players }, game }: { table: Table; game: GameEntry }): VNode | null {
  const suggested = game.suggestedOrders;
  const { value: given } = useLoaded(async () => suggested && (await fetchOrders(id, seat)).orders, [id]);
  if (!suggested || !given || Object.keys(given).length > 0) return null;
  const answer = () => ordersAnswered.update((tables = []) => [...tables, id].slice(-MOST_REMEMBERED));
  const give = async () => (await giveOrders(id, seat, suggested.orders)) && answer();
  const gain = { plain: lengthText(game.handovers[players] ?? 0), ordered: lengthText(suggested.handovers[players] ?? 0) };
  return (
    <Offer text={t("orders")} onDecline={answer}>
      {(close) => (
        <Confirm title={t("orders.title")} action={t("orders.give")} onConfirm={give} onClose={close}>
          {suggested.text()} {t("orders.gain", gain)}
        </Confirm>
      )}
    </Offer>
  );
}
