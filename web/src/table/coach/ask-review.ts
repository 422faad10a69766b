import { hostOf } from "../../api/hosts";
import { requestReview } from "../../api/records";
import { ensureGuest } from "../../shell/guest";

/** Has the coach start on a finished game. Only a guest may ask. */
export async function askReview(id: string): Promise<void> {
  await ensureGuest("", hostOf(id));
  await requestReview(id);
}
