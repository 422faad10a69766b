import "./profile.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isSite } from "../../api/address";
import { standingIn } from "../../api/network";
import { chooseName, loadMe, me } from "../../shell/guest";
import { install } from "../../shell/install";
import { Pending, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { NameForm } from "../../shell/name-form";
import { showNotice } from "../../shell/notice";
import { Page } from "../../shell/page";
import { TurnPreferences } from "../../shell/preferences/preferences";
import { useWiFi, WiFiSwitch } from "../../table/wifi/wifi-switch";
import { DeleteData } from "./delete-data";
import { Devices } from "./devices";
import { t } from "./messages";

export function Profile(): VNode {
  const { value: loaded, error } = useLoaded(() => loadMe().then(() => true), []);
  const [saved, setSaved] = useState(false);
  if (!loaded) return <Pending error={error} />;
  const hasServer = !isSite && !standingIn.value;
  const rename = async (name: string) => {
    setSaved(false);
    if (!name.trim()) return showNotice(t("name.empty"));
    await chooseName(name);
    setSaved(true);
  };
  return (
    <Page title={app("profile")}>
      <section class="sheet paper">
        <h1>{app("profile")}</h1>
        <NameForm action={t("name.save")} quiet onSubmit={rename} />
        <p class="note" role="status">
          {saved && <b>{t("saved")}.</b>} {t("name.note")}
        </p>
        <div class="buttons">
          <a href="/box" class="button">
            {app("box")}
          </a>
          <a href="/history" class="button">
            {app("history")}
          </a>
          {hasServer && (
            <a href="/link" class="button">
              {t("sign-in")}
            </a>
          )}
        </div>
        {hasServer && me.value.known && <Devices />}
        <h2>{t("alerts")}</h2>
        <TurnPreferences />
        {install.value && (
          <button type="button" class="button" onClick={install.value}>
            {app("install")}
          </button>
        )}
        {hasServer && <OpenedWiFi />}
        {(hasServer || isSite) && <DeleteData />}
      </section>
    </Page>
  );
}

/** So that the server can be closed again without finding a table's link. */
function OpenedWiFi(): VNode | null {
  const wifi = useWiFi();
  return wifi?.open ? (
    <div class="warning">
      <WiFiSwitch wifi={wifi} />
    </div>
  ) : null;
}
