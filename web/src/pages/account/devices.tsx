import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { createDeviceLink, createRecoveryKey, fetchDevices, signOutDevice } from "../../api/account";
import type { Schemas } from "../../api/types";
import { language } from "../../kit/i18n/i18n";
import { Confirm } from "../../kit/ui/confirm";
import { Dialog } from "../../kit/ui/dialog";
import { loadMe } from "../../shell/guest";
import { usePolled } from "../../shell/loading";
import { useAction } from "../../shell/notice";
import { CopyField, SharedLink } from "../../table/invitation";
import { t as recovery } from "../../table/recovery-messages";
import { t } from "./messages";

type Device = Schemas["Device"];

/** A link, and the devices that there were before it. */
type Offered = Schemas["DeviceLink"] & { before: Device[] };

/** The server's own limit. It is counted here from the link's arrival, as this device's clock may be wrong. */
const LINK_LIFE = 10 * 60_000;

/** Shows a link only for as long as it works. */
function LinkOffer({ link, devices, onRenew }: { link: Offered; devices: Device[]; onRenew(): void }): VNode {
  const [expired, setExpired] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(true), LINK_LIFE);
    return () => clearTimeout(timer);
  }, []);
  const added = devices.find(({ id }) => !link.before.some((known) => known.id === id));
  if (!added && !expired) {
    return (
      <>
        <SharedLink {...link} label={t("link.field")} onMove={onRenew} />
        <p>{t.rich("link.note", { key: <code>{link.key}</code> })}</p>
      </>
    );
  }
  return (
    <>
      <p role="alert">{added ? t("link.used", { device: added.label || t("device.unknown") }) : t("link.expired")}</p>
      <button type="button" class="button" onClick={onRenew}>
        {t("link.again")}
      </button>
    </>
  );
}

/** A guest’s devices, the link that adds one, and their recovery key. */
export function Devices(): VNode {
  const [link, setLink] = useState<Offered>();
  const [key, setKey] = useState<string>();
  const [leaving, setLeaving] = useState<Device>();
  const [changes, setChanges] = useState(0);
  const [busy, run] = useAction();
  const [replacingKey, setReplacingKey] = useState(false);
  const { devices = [], recovery_key: hasKey = false } = usePolled(fetchDevices, [changes, key, link]).value ?? {};
  const signOut = async ({ id, current }: Device) => {
    await signOutDevice(id);
    if (current) await loadMe();
    else setChanges(changes + 1);
  };
  const makeLink = async () => {
    const { devices: before } = await fetchDevices();
    setLink({ ...(await createDeviceLink()), before });
  };
  const makeKey = async () => setKey((await createRecoveryKey()).key);
  // It asks the server, since another device may have just made one.
  const askForKey = async () => ((await fetchDevices()).recovery_key ? setReplacingKey(true) : makeKey());
  return (
    <>
      <h2>{t("devices")}</h2>
      <ul class="devices">
        {devices.map((device) => (
          <li key={device.id}>
            <span>
              <b>{device.label || t("device.unknown")}</b> {device.current && `(${t("device.this")})`}
              <small class="note">
                {t("device.added", {
                  date: new Date(device.added).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" }),
                })}
              </small>
            </span>
            <button type="button" class="button" onClick={() => setLeaving(device)}>
              {t("device.out")}
            </button>
          </li>
        ))}
      </ul>
      <button type="button" class="button primary" disabled={busy} onClick={() => run(makeLink)}>
        {t("link")}
      </button>
      <h2>{recovery("recovery")}</h2>
      <p class="note">{hasKey ? t("recovery.made") : recovery("recovery.none")}</p>
      <button type="button" class="button" disabled={busy} onClick={() => run(askForKey)}>
        {recovery("recovery.make")}
      </button>
      {link && (
        <Dialog title={t("link")} onClose={() => setLink(undefined)}>
          <LinkOffer key={link.key} link={link} devices={devices} onRenew={() => run(makeLink)} />
        </Dialog>
      )}
      {key && (
        <Dialog title={recovery("recovery")} class="paper recovery" onClose={() => setKey(undefined)}>
          <CopyField label={recovery("recovery")} text={key} />
          <p>{recovery("recovery.note")}</p>
        </Dialog>
      )}
      {replacingKey && (
        <Confirm
          title={recovery("recovery")}
          action={t("recovery.replace")}
          onConfirm={() => run(makeKey)}
          onClose={() => setReplacingKey(false)}
        >
          {t("recovery.replace.warning")}
        </Confirm>
      )}
      {leaving && (
        <Confirm
          title={leaving.label || t("device.unknown")}
          action={t("device.out")}
          onConfirm={() => run(() => signOut(leaving))}
          onClose={() => setLeaving(undefined)}
        >
          {t(devices.length === 1 && !hasKey ? "device.out.last" : "device.out.warning")}
        </Confirm>
      )}
    </>
  );
}
