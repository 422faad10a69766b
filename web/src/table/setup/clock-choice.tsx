import type { VNode } from "preact";
import { captionsOf } from "../../kit/i18n/i18n";
import { Choice } from "../../kit/ui/choice";
import { t as tableText } from "../messages";
import { clockChoices, type DraftClock } from "./clock-draft";
import { t } from "./messages";

const caption = captionsOf(t);

export function ClockChoice({ clock, onChange }: { clock: DraftClock; onChange: (clock: DraftClock) => void }): VNode {
  const numberChoice = (name: "minutes" | "increment" | "days", title: string) => (
    <Choice<number>
      caption={{ title }}
      values={clockChoices[name]}
      value={clock[name]}
      text={(value) => ({ title: `${name === "increment" ? "+" : ""}${value}` })}
      onChange={(value) => onChange({ ...clock, [name]: value })}
    />
  );
  return (
    <>
      <Choice
        caption={{ title: t("clock") }}
        values={clockChoices.kind}
        value={clock.kind}
        text={(kind) => (kind === "none" ? { title: tableText("clock.none") } : caption(`clock.${kind}`))}
        onChange={(kind) => onChange({ ...clock, kind })}
      />
      {clock.kind === "live" && numberChoice("minutes", t("clock.minutes"))}
      {clock.kind === "live" && numberChoice("increment", t("clock.increment"))}
      {clock.kind === "days" && numberChoice("days", t("clock.length"))}
    </>
  );
}
