import "../../table/seats.css";
import type { ComponentChildren, VNode } from "preact";
import type { Presence, Table } from "../../api/types";
import { seatNames } from "../../table/names";
import { namesWithBots } from "../../table/result";
import { t } from "./messages";

interface SeatListProps {
  table: Table;
  presence: Presence;
  /** What the viewer may do to a seat. */
  controls?: (seat: number) => ComponentChildren;
}

/** Who sits where, and who has the table open. */
export function SeatList({ table, presence, controls }: SeatListProps): VNode {
  const names = namesWithBots(table.marks ?? {}, seatNames(table.seats));
  return (
    <>
      <ol class="seats">
        {table.seats.map(({ kind, kept }, seat) => {
          const name = names[seat] ?? "";
          const here = presence.present.includes(seat);
          return (
            <li key={seat} class={`seat-${kind}`}>
              <span>
                <bdi>{kept ? t("wait.kept", { name }) : kind === "open" ? t("wait.open") : name}</bdi>{" "}
                {kind === "human" && table.origin !== "imported" && (
                  <small class="presence" data-here={here ? "" : undefined}>
                    {t(here ? "present" : "absent")}
                  </small>
                )}
              </span>
              {controls?.(seat)}
            </li>
          );
        })}
      </ol>
      {presence.spectators > 0 && <p class="note">{t("spectators", { n: presence.spectators })}</p>}
    </>
  );
}
