import type { VNode } from "preact";
import { Choice } from "../kit/choice";
import { captionsOf } from "../kit/i18n";
import { clockChoices, type DraftClock } from "./draft";
import { t } from "./table-messages";

const caption = captionsOf(t);

export function ClockChoice({ clock, onChange }: { clock: DraftClock; onChange: (clock: DraftClock) => void }): VNode {
  const figure = (name: "minutes" | "increment" | "days", title: string) => (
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
        text={(kind) => caption(`clock.${kind}`)}
        onChange={(kind) => onChange({ ...clock, kind })}
      />
      {clock.kind === "live" && figure("minutes", t("clock.minutes"))}
      {clock.kind === "live" && figure("increment", t("clock.increment"))}
      {clock.kind === "days" && figure("days", t("clock.length"))}
    </>
  );
}
