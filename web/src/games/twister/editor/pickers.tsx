import type { VNode } from "preact";
import { Dialog } from "../../../kit/ui/dialog";
import { tokenName } from "../catalog";
import { RoomArt } from "../pieces/room";
import { TokenArt } from "../pieces/token";
import type { Slot } from "../types";
import { colourName } from "./map";
import { t } from "./messages";
import { armyOf } from "./sheet";
import type { Inventory, Placed, Sheet } from "./types";

interface RoomPickerProps {
  sheet: Sheet;
  slot: Slot;
  inventory: Inventory;
  /** No room leaves the slot empty. */
  onPick(room?: string): void;
  onClose(): void;
}

export function RoomPicker({ sheet, slot, inventory, onPick, onClose }: RoomPickerProps): VNode {
  const pick = (room?: string) => {
    onPick(room);
    onClose();
  };
  return (
    <Dialog title={t("room.for", { slot: slot.toUpperCase() })} onClose={onClose}>
      <button type="button" class="button" onClick={() => pick()}>
        {t("room.none")}
      </button>
      {(["own", "published", "house"] as const).map((standing) => {
        const rooms = inventory.rooms.filter(({ room }) => room.standing === standing);
        return (
          rooms.length > 0 && (
            <section key={standing}>
              <h3>{t(`room.${standing}`)}</h3>
              <div class="tw-gallery">
                {rooms.map(({ room }) => {
                  const lies = sheet.rooms.find((plot) => plot.room === room.id)?.slot;
                  return (
                    <button key={room.id} type="button" aria-pressed={lies === slot} onClick={() => pick(room.id)}>
                      <RoomArt room={room} />
                      <span>
                        <b>{t("room.named", { room: room.id })}</b> {lies && t("room.in", { slot: lies.toUpperCase() })}
                      </span>
                    </button>
                  );
                })}
              </div>
            </section>
          )
        );
      })}
    </Dialog>
  );
}

/** A square, or a face-down room. */
export type Place = Omit<Placed, "token">;

interface TokenPickerProps {
  sheet: Sheet;
  place: Place;
  fileError?: string;
  onChange(sheet: Sheet): void;
  onClose(): void;
}

/** Every army. A tap brings a token to the place, from wherever it was, or takes it off. */
export function TokenPicker({ sheet, place, fileError, onChange, onClose }: TokenPickerProps): VNode {
  const title = place.slot ? t("put.slot", { slot: place.slot.toUpperCase() }) : t("put.square", { square: place.square ?? "" });
  return (
    <Dialog title={title} class="paper tw-token-picker" onClose={onClose}>
      {sheet.sides.map((_, seat) => (
        <fieldset key={seat}>
          <legend>{colourName(seat)}</legend>
          <div class="tw-troop">
            {armyOf(sheet, seat).map(({ token, placed }, i) => {
              const here = placed !== undefined && placed.square === place.square && placed.slot === place.slot;
              const at = placed ? sheet.placed.indexOf(placed) : sheet.placed.length;
              const toggle = () =>
                onChange({ ...sheet, placed: sheet.placed.toSpliced(at, 1, ...(here ? [] : [{ token, ...place }])) });
              return (
                <button
                  key={i}
                  type="button"
                  aria-pressed={here}
                  class={placed && !here ? "tw-away" : undefined}
                  onClick={toggle}
                >
                  <TokenArt token={token} />
                  <span>{tokenName(token)}</span>
                  {placed && !here && (
                    <small>{t("put.elsewhere", { place: placed.square ?? placed.slot?.toUpperCase() ?? "" })}</small>
                  )}
                </button>
              );
            })}
          </div>
        </fieldset>
      ))}
      <footer>
        <p class="error-text" role="alert">
          {fileError}
        </p>
        <button type="button" class="button primary" onClick={onClose}>
          {t("done")}
        </button>
      </footer>
    </Dialog>
  );
}
