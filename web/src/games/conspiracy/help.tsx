import type { VNode } from "preact";
import { Switch } from "../../kit/choice";
import { HelpSections } from "../../kit/help";
import { t } from "./help-messages";
import { alwaysOfferReplay, runningScore } from "./preferences";

const sections = [
  ["turn", ["recruit", "effects", "keys"]],
  ["end", ["last-round", "score"]],
  ["solo", ["opponent", "replay"]],
  ["house", ["names", "tie", "search", "zone", "extra", "coalition", "face-down", "force", "ending"]],
] as const;

export function Help(): VNode {
  return <HelpSections sections={sections.map(([title, points]) => [t(title), points.map((point) => t(`point.${point}`))])} />;
}

export function Settings(): VNode {
  return (
    <>
      <Switch
        caption={{ title: t("running"), note: t("running.note") }}
        on={runningScore.value}
        onChange={(on) => (runningScore.value = on)}
      />
      <Switch
        caption={{ title: t("offer"), note: t("offer.note") }}
        on={alwaysOfferReplay.value}
        onChange={(on) => (alwaysOfferReplay.value = on)}
      />
    </>
  );
}
