import { Refusal } from "./api";
import { explain } from "./notice";
import { t } from "./replay-messages";

/** The server gives every damaged record one code, so its English tells the causes apart. The first that fits is meant. */
const damages = [
  [/step (?<found>\d+) stands where step (?<step>\d+) should/, "import.order"],
  [/\bstep (?<step>\d+)/, "import.step"],
  [/JSON is cut short/, "import.cut"],
  [/not a JSON object|"format" is not|cannot be unpacked/, "import.foreign"],
  [/steps stop before the end/, "import.unfinished"],
  [/larger than the limit/, "import.large"],
] as const;

/** Says why a file was not taken as a record, and at which step if the server names one. */
export function recordFault(error: unknown): string {
  if (!(error instanceof Refusal)) return explain(error);
  const { code, detail, status } = error.problem;
  if (code.endsWith("-version")) return t("import.newer");
  if (code === "too-large") return t("import.large");
  if (status !== 422 || code === "unknown-game") return explain(error);
  for (const [pattern, key] of damages) {
    const match = detail.match(pattern);
    if (match) return t(key, match.groups);
  }
  return t("import.damaged");
}
