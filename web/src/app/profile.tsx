import "./profile.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Devices } from "./devices";
import { introduce, loadMe, me } from "./guest";
import { install } from "./install";
import { Pending, useLoaded } from "./loading";
import { t as app } from "./messages";
import { NameForm } from "./name-form";
import { Page } from "./page";
import { TurnPreferences } from "./preferences";
import { t } from "./profile-messages";
import { Link } from "./router";

export function Profile(): VNode {
  const { value: loaded, error } = useLoaded(() => loadMe().then(() => true), []);
  const [saved, setSaved] = useState(false);
  if (!loaded) return <Pending error={error} />;
  return (
    <Page title={t("profile")}>
      <section class="sheet paper">
        <h1>{t("profile")}</h1>
        <NameForm action={app("name.save")} quiet onSubmit={(name) => introduce(name).then(() => setSaved(true))} />
        <p class="note" role="status">
          {saved && <b>{t("saved")}.</b>} {app("name.note")}
        </p>
        <div class="buttons">
          <Link to="/box" class="button">
            {app("box")}
          </Link>
          <Link to="/history" class="button">
            {t("history")}
          </Link>
          <Link to="/link" class="button">
            {t("enter")}
          </Link>
        </div>
        {me.value.known && <Devices />}
        <h2>{t("alerts")}</h2>
        <TurnPreferences />
        {install.value && (
          <button type="button" class="button" onClick={install.value}>
            {t("install")}
          </button>
        )}
      </section>
    </Page>
  );
}
