import { Refusal } from "../../api/refusal";
import { failureText } from "../../shell/notice";
import { t } from "./messages";

/** The server gives every damaged record the same code, so its English text tells the causes apart. The first match wins. */
const damages = [
  [/step (?<found>\d+) stands where step (?<step>\d+) should/, "import.order"],
  [/\bstep (?<step>\d+)/, "import.step"],
  [/is cut short/, "import.cut"],
  [/as a JSON object|"format" is not|cannot be unpacked/, "import.foreign"],
  [/steps stop before the end/, "import.unfinished"],
] as const;

/** Says why a file was not taken as a record, and at which step if the server names one. */
export function importErrorText(error: unknown): string {
  if (!(error instanceof Refusal)) return failureText(error);
  const { code, detail, status } = error.problem;
  if (code.endsWith("-version")) return t("import.newer");
  if (code === "too-large") return t("import.large");
  if (status !== 422 || code === "unknown-game") return failureText(error);
  for (const [pattern, key] of damages) {
    const match = detail.match(pattern);
    if (match) return t(key, match.groups);
  }
  return t("import.damaged");
}
