import type { VNode } from "preact";
import { isRefusal, isUnreachable } from "../../api/refusal";
import { t as app } from "../../shell/messages";
import { failureText } from "../../shell/notice";
import type { LiveTable } from "./live-table";
import { t } from "./messages";

/** Says why the table cannot be followed, and what becomes of the player's move and clock meanwhile. */
export function ConnectionStatus({ live }: { live: LiveTable }): VNode | null {
  const failure = live.failure.value;
  if (!failure) return null;
  const isTimed = live.latest.value.my_seats.some((seat) => live.clocks.value.bySeat[seat]?.running);
  const sentences = [
    isUnreachable(failure.error) ? t("offline") : failureText(failure.error),
    live.hasUnsent && t("offline.unsent"),
    isTimed && t("offline.clock"),
  ];
  return (
    <p class="offline" role="status">
      {sentences.filter(Boolean).join(" ")}{" "}
      {isRefusal(failure.error, "passphrase") && (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {app("reload")}
        </button>
      )}
    </p>
  );
}
