import type { VNode } from "preact";
import { Switch } from "../../kit/choice";
import { t } from "./help-messages";
import { alwaysOfferReplay, runningScore } from "./preferences";

const sections = {
  turn: ["recruit", "effects", "keys"],
  end: ["last-round", "score"],
  solo: ["opponent", "replay"],
  house: ["names", "tie", "search", "zone", "extra", "coalition", "face-down", "force", "ending"],
} as const;

export function Help(): VNode {
  return (
    <>
      {Object.entries(sections).map(([title, points]) => (
        <section key={title}>
          <h3>{t.has(title) && t(title)}</h3>
          <ul>
            {points.map((point) => (
              <li key={point}>{t(`point.${point}`)}</li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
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
