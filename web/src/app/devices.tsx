import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Confirm } from "../kit/confirm";
import { Dialog } from "../kit/dialog";
import { language } from "../kit/i18n";
import { answer, api } from "./api";
import { loadMe } from "./guest";
import { CopyField, SharedLink } from "./invitation";
import { usePolled } from "./loading";
import { useAction } from "./notice";
import { t } from "./profile-messages";

type Device = Schemas["Device"];

const loadDevices = () => answer(api.GET("/api/v1/me/devices"));

/** The ways in to one guest: their devices, a link that adds one, and their recovery key. */
export function Devices(): VNode {
  const [link, setLink] = useState<Schemas["DeviceLink"]>();
  const [key, setKey] = useState<string>();
  const [leaving, setLeaving] = useState<Device>();
  const [changes, setChanges] = useState(0);
  const [busy, run] = useAction();
  const { devices = [], recovery_key: hasKey = false } = usePolled(loadDevices, [changes, key, link]).value ?? {};
  const signOut = async ({ id, current }: Device) => {
    await answer(api.DELETE("/api/v1/me/devices/{device}", { params: { path: { device: id } } }));
    if (current) await loadMe();
    else setChanges(changes + 1);
  };
  const makeLink = async () => setLink(await answer(api.POST("/api/v1/me/link")));
  const makeKey = async () => setKey((await answer(api.POST("/api/v1/me/recovery-key"))).key);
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
      <h2>{t("recovery")}</h2>
      <p class="note">{t(hasKey ? "recovery.made" : "recovery.none")}</p>
      <button type="button" class="button" disabled={busy} onClick={() => run(makeKey)}>
        {t("recovery.make")}
      </button>
      {link && (
        <Dialog title={t("link")} onClose={() => setLink(undefined)}>
          <SharedLink {...link} label={t("link.field")} />
          <p>{t.rich("link.note", { key: <code>{link.key}</code> })}</p>
        </Dialog>
      )}
      {key && (
        <Dialog title={t("recovery")} class="paper recovery" onClose={() => setKey(undefined)}>
          <CopyField label={t("recovery")} text={key} />
          <p>{t("recovery.note")}</p>
        </Dialog>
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
