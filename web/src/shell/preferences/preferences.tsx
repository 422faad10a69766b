import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSite } from "../../api/address";
import { preference } from "../../kit/stored";
import { Switch } from "../../kit/ui/choice";
import { soundOn } from "./chime";
import { t } from "./messages";
import { canPush, isSubscribed, subscribe, unsubscribe } from "./push";

export const confirmTurns = preference("confirm-turns", [true, false], false);

/** What this device does when a turn begins and ends. */
export function TurnPreferences(): VNode {
  return (
    <>
      <Switch caption={{ title: t("sound") }} on={soundOn.value} onChange={(on) => (soundOn.value = on)} />
      <Switch caption={{ title: t("confirm") }} on={confirmTurns.value} onChange={(on) => (confirmTurns.value = on)} />
      {!isSite && <PushPreference />}
    </>
  );
}

export const PushPreference = (): VNode => (canPush() ? <PushSwitch /> : <p class="note">{t("push.unavailable")}</p>);

function PushSwitch(): VNode {
  const [on, setOn] = useState<boolean>();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    isSubscribed().then(
      (subscribed) => setOn((chosen) => chosen ?? subscribed),
      () => {}, // it shows as off
    );
  }, []);
  const change = (wanted: boolean) => {
    setOn(wanted);
    setFailed(false);
    (wanted ? subscribe() : unsubscribe()).catch(() => {
      setOn(!wanted);
      setFailed(true);
    });
  };
  const note = failed ? t(Notification.permission === "denied" ? "push.denied" : "push.failed") : t("push.note");
  return <Switch caption={{ title: t("push"), note }} on={on ?? false} onChange={change} />;
}
