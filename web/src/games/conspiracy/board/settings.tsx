import type { VNode } from "preact";
import { Switch } from "../../../kit/ui/choice";
import { t } from "../messages/settings";
import { alwaysOfferReplay, runningScore } from "./preferences";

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
