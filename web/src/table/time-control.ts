import type { Schemas } from "../api/types";
import { t } from "./messages";

const two = (n: number) => String(n).padStart(2, "0");

/** Time left, as a clock shows it. It reads zero only once it is. */
export function timeText(milliseconds: number): string {
  const seconds = Math.ceil(Math.max(0, milliseconds) / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 24) return t("time.days", { days: Math.floor(hours / 24), hours: hours % 24 });
  return `${hours > 0 ? `${hours}:${two(minutes % 60)}` : minutes}:${two(seconds % 60)}`;
}

/** Time left, for a list that is read again only every few seconds. It never promises more than there is. */
export function timeLeftText(milliseconds: number): string {
  const [minutes, hours] = [Math.floor(milliseconds / 60_000), Math.floor(milliseconds / 3_600_000)];
  const short = hours > 0 ? `${hours}\u00a0h` : `${minutes || "<\u00a01"}\u00a0min`;
  return t("time.left", { time: hours >= 24 ? t("time.days", { days: Math.floor(hours / 24), hours: hours % 24 }) : short });
}

export function timeControlText({ days, seconds, increment = 0 }: Schemas["TimeControl"] = {}): string {
  if (days) return t("clock.is.days", { days });
  if (!seconds) return t("clock.none");
  return t("clock.is.live", { time: seconds % 60 === 0 ? `${seconds / 60}\u00a0min` : `${seconds}\u00a0s`, increment });
}
