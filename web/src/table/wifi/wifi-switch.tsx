import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isUnreachable } from "../../api/refusal";
import { fetchWiFi, pressWiFiSwitch, type WiFiStatus } from "../../api/wifi";
import { useLoaded } from "../../shell/loading";
import { showNotice, useAction } from "../../shell/notice";
import { t } from "./messages";

export interface WiFi {
  /** The server is open to its network. */
  open: boolean;
  /** The scheme and host that links now have. */
  origin: string;
  toggle(): Promise<void>;
}

/** Anyone at another address is spared the question. It is the server that keeps them from the switch. */
const seemsLocal = (): boolean => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** Gives the switch to the person at the server's machine, and null to anyone else. It is undefined until the server has said. */
export function useWiFi(): WiFi | null | undefined {
  const [pressed, setPressed] = useState<WiFiStatus>();
  const { value: loaded, error } = useLoaded(async () => (seemsLocal() ? fetchWiFi() : undefined), []);
  const status = pressed ?? loaded;
  if (!status) return seemsLocal() && error === undefined ? undefined : null;
  const { switch: address, open, url: origin } = status;
  if (!address || !origin) return null;
  const toggle = async () => {
    try {
      setPressed(await pressWiFiSwitch(address, !open));
    } catch (failure) {
      if (!isUnreachable(failure)) throw failure;
      showNotice(t("wifi.unreachable"));
    }
  };
  return { open, origin, toggle };
}

export function WiFiSwitch({ wifi, onChange }: { wifi: WiFi; onChange?: () => void }): VNode {
  const [busy, run] = useAction();
  const press = () => run(() => wifi.toggle().then(onChange));
  return (
    <>
      {wifi.open && <b>{t("wifi.opened")}</b>}
      <button type="button" class={wifi.open ? "button" : "button primary"} disabled={busy} onClick={press}>
        {t(wifi.open ? "wifi.close" : "wifi.open")}
      </button>
      <p>{t(wifi.open ? "wifi.close.note" : "wifi.open.note")}</p>
    </>
  );
}
