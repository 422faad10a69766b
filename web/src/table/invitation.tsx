import "./seats.css";
import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { qrCodeUrl } from "../api/tables";
import type { Table } from "../api/types";
import { t } from "./screen-messages";
import { t as wifiText } from "./wifi/messages";
import { useWiFi, WiFiSwitch } from "./wifi/wifi-switch";

/** A text to take elsewhere, with a button that copies it. */
export function CopyField({ label, text }: { label: string; text: string }): VNode {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const id = useId();
  const [copied, setCopied] = useState<string>();
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      if (document.execCommand("copy")) setCopied(text); // plain HTTP on a home network has no clipboard API
    }
  };
  const shown = { id, ref: field, readOnly: true, value: text, onFocus: () => field.current?.select() };
  return (
    <div class="copy-field">
      <label class="field" for={id}>
        {label}
        {text.includes("\n") ? <textarea rows={4} {...shown} /> : <input type="text" {...shown} />}
      </label>
      <button type="button" class="button primary" aria-live="polite" onClick={copy}>
        {t(copied === text ? "invite.copied" : "invite.copy")}
      </button>
    </div>
  );
}

type SharedLinkProps = Table["invitation"] & {
  label: string;
  qr: string;
  /** Called when the server has moved to another address, for a QR code that cannot follow by itself. */
  onMove?(): void;
};

/** A link with its QR code or, if it cannot travel, what to do about that. */
export function SharedLink({ label, qr, onMove, ...link }: SharedLinkProps): VNode {
  const wifi = useWiFi();
  const url = wifi ? link.url.replace(new URL(link.url).origin, wifi.origin) : link.url;
  const reach = wifi ? (wifi.open ? "network" : "machine") : link.reach;
  const travels = reach !== "machine";
  const commands = { lan: <code>tablee serve --lan</code>, url: <code>tablee serve --public-url https://…</code> };
  // A browser keeps an image for as long as its address is the same, even once the link has been renewed.
  const freshQr = qr.startsWith("data:") ? qr : `${qr}${qr.includes("?") ? "&" : "?"}of=${encodeURIComponent(url)}`;
  return (
    <>
      <div class="shared-link">
        {travels && <img src={freshQr} alt={t("wait.qr")} width={164} height={164} />}
        <div>
          <CopyField label={label} text={url} />
          {travels && "share" in navigator && (
            <button type="button" class="button" onClick={() => navigator.share({ url }).catch(() => {}) /* it was cancelled */}>
              {t("wait.share")}
            </button>
          )}
          {reach === "network" && <p class="note">{t("invite.network")}</p>}
        </div>
      </div>
      {(wifi || !travels) && (
        <div class="warning">
          {!travels && <b>{t("invite.machine")}</b>}
          {wifi === null && <p>{t.rich("invite.machine.advice", commands)}</p>}
          {wifi && <WiFiSwitch wifi={wifi} onChange={onMove} />}
          {wifi && !travels && (
            <details>
              <summary>{wifiText("wifi.far")}</summary>
              <p>{wifiText.rich("wifi.far.note", commands)}</p>
            </details>
          )}
        </div>
      )}
    </>
  );
}

export function Invitation({ table: { id, invitation } }: { table: Table }): VNode {
  return <SharedLink {...invitation} label={t("invite.link")} qr={qrCodeUrl(id)} />;
}
