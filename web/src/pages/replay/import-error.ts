import { Refusal } from "../../api/refusal";
import { figuresOf } from "../../kit/i18n/i18n";
import { failureText } from "../../shell/notice";
import { t } from "./messages";

/** Says why a file was not taken as a record, and at which step if the server names one. */
export function importErrorText(error: unknown): string {
  if (!(error instanceof Refusal)) return failureText(error);
  const { code, args, status } = error.problem;
  if (code.endsWith("-version")) return t("import.newer");
  if (code === "too-large") return t("import.large");
  if (status !== 422 || code === "unknown-game") return failureText(error);
  const key = `import.${args?.fault}`;
  return t.has(key) ? t(key, figuresOf(args)) : t("import.damaged");
}
