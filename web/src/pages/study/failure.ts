import { Refusal } from "../../api/refusal";
import { figuresOf } from "../../kit/i18n/i18n";
import { failureText, logBug } from "../../shell/notice";
import { t } from "./messages";

/** Says why a study was not opened or saved. These words are fetched only with the pages that need them. */
export function studyFailureText(error: unknown): string {
  logBug(error);
  if (!(error instanceof Refusal)) return failureText(error);
  const { code, args } = error.problem;
  const key = `error.${code === "bad-study" ? args?.fault : code.endsWith("-version") ? "newer" : code}`;
  return t.has(key) ? t(key, figuresOf(args)) : failureText(error);
}
