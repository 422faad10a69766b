import type { VNode } from "preact";
import { Switch } from "../../kit/choice";
import { alwaysOfferReplay, runningScore } from "./preferences";
import { t } from "./settings-messages";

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
