import type { VNode } from "preact";
import { CopyField } from "../invitation";
import { t } from "../screen-messages";

/** A few lines to paste into a chat. */
export function ShareText({ label, text }: { label: string; text: string }): VNode {
  return (
    <div class="share-text">
      <CopyField label={label} text={text} />
      {"share" in navigator && (
        <button type="button" class="button" onClick={() => navigator.share({ text }).catch(() => {}) /* it was cancelled */}>
          {t("wait.share")}
        </button>
      )}
    </div>
  );
}
