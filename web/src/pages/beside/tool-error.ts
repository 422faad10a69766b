import { isRefusal, Refusal } from "../../api/refusal";
import { failureText } from "../../shell/notice";
import { t } from "./messages";

/** Puts a refusal of a pad or a journal into words, the game's own if it has some for that error. */
export function toolErrorText(error: unknown, ownWords?: (code: string) => string | undefined): string {
  const code = error instanceof Refusal ? String(error.problem.args?.fault) : "";
  const key = `fault.${code}`;
  return ownWords?.(code) ?? (t.has(key) ? t(key) : isRefusal(error, "bad-journal") ? t("fault.other") : failureText(error));
}
