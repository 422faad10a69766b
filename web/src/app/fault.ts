import { Refusal } from "./api";
import { t } from "./beside-messages";
import { explain } from "./notice";

/** Puts a refusal of a pad or a journal into words, the game's own if it has some for that fault. */
export function faultText(error: unknown, ownWords?: (code: string) => string | undefined): string {
  const code = error instanceof Refusal ? String(error.problem.args?.fault) : "";
  const key = `fault.${code}`;
  return ownWords?.(code) ?? (t.has(key) ? t(key) : explain(error));
}
