import "./seats.css";
import type { ComponentChildren, VNode } from "preact";
import type { Company, Table } from "../api/types";
import { t as app } from "./messages";
import { seatNames } from "./names";
import { t } from "./table-messages";

interface SeatListProps {
  table: Table;
  company: Company;
  /** What the viewer may do to a seat. */
  controls?: (seat: number) => ComponentChildren;
}

/** Who sits where, and who has the table open. */
export function SeatList({ table, company, controls }: SeatListProps): VNode {
  const names = seatNames(table.seats);
  return (
    <>
      <ol class="seats">
        {table.seats.map(({ kind, kept }, seat) => {
          const name = names[seat] ?? "";
          const here = company.present.includes(seat);
          return (
            <li key={seat} class={`seat-${kind}`}>
              <span>
                <bdi>{kept ? t("wait.kept", { name }) : kind === "open" ? app("wait.open") : name}</bdi>{" "}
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
      {company.spectators > 0 && <p class="note">{t("spectators", { n: company.spectators })}</p>}
    </>
  );
}
