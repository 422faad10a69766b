import type { VNode } from "preact";
import { deleteMe } from "../../api/account";
import { isSite, ROOT } from "../../api/address";
import { isRefusal } from "../../api/refusal";
import type { Host } from "../../api/types";
import { storedKeys, writeText } from "../../kit/stored";
import { useConfirm } from "../../kit/ui/use-confirm";
import { useAction } from "../../shell/notice";
import { canStartDevice } from "../../shell/offline/device-games";
import { dropSubscription } from "../../shell/preferences/push";
import { t } from "./messages";

/** These say nothing of the player. Without the second, a phone that had declined the offline copy might download it. */
const KEPT = ["language", "offline"];

async function deleteOn(host: Host): Promise<void> {
  try {
    await deleteMe(host);
  } catch (error) {
    if (!isRefusal(error, "no-identity")) throw error; // that host has nothing of the player
  }
}

/** The server comes first, so that nothing is deleted if it cannot be reached. */
async function deleteEverything(): Promise<void> {
  if (!isSite) await deleteOn("server");
  if (await canStartDevice()) await deleteOn("device");
  await dropSubscription().catch(() => {}); // the server no longer knows where to send
  for (const key of storedKeys()) if (!KEPT.includes(key)) writeText(key, null);
  location.assign(ROOT);
}

export function DeleteData(): VNode {
  const [busy, run] = useAction();
  const [question, ask] = useConfirm();
  const text = t(isSite ? "delete.device" : "delete.server");
  const confirm = () => ask({ title: t("delete"), text, action: t("delete.confirm"), onConfirm: () => run(deleteEverything) });
  return (
    <>
      <h2>{t("data")}</h2>
      <button type="button" class="button" disabled={busy} onClick={confirm}>
        {t("delete")}
      </button>
      {question}
    </>
  );
}
