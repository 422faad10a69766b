import type { VNode } from "preact";
import { captionsOf } from "../../kit/i18n/i18n";
import { Choice } from "../../kit/ui/choice";
import { t as tableText } from "../messages";
import { clockChoices, type DraftClock } from "./clock-draft";
import { t } from "./messages";

const caption = captionsOf(t);

interface ClockChoiceProps {
  clock: DraftClock;
  /** Running out of time loses, as in a league or a rated game. */
  strict?: boolean;
  onChange: (clock: DraftClock) => void;
}

export function ClockChoice({ clock, strict, onChange }: ClockChoiceProps): VNode {
  const kindText = (kind: DraftClock["kind"]) => {
    if (kind === "none") return { title: tableText("clock.none") };
    return { ...caption(`clock.${kind}`), ...(strict && { note: t(`clock.${kind}.strict`) }) };
  };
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
        text={kindText}
        onChange={(kind) => onChange({ ...clock, kind })}
      />
      {clock.kind === "live" && numberChoice("minutes", t("clock.minutes"))}
      {clock.kind === "live" && numberChoice("increment", t("clock.increment"))}
      {clock.kind === "days" && numberChoice("days", t("clock.length"))}
    </>
  );
}
