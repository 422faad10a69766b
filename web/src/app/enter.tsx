import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answer, api } from "./api";
import { loadMe, me } from "./guest";
import { useLoaded } from "./loading";
import { useAction } from "./notice";
import { Page } from "./page";
import { t } from "./profile-messages";
import { navigate } from "./router";

/** Takes a link or a recovery key. It waits for a tap, so that a preview of the link does not use it up. */
export function Enter({ given }: { given: string }): VNode {
  const [key, setKey] = useState(given);
  const [busy, run] = useAction();
  useLoaded(loadMe, []);
  const enter = async () => {
    await answer(api.POST("/api/v1/devices", { body: { key } }));
    await loadMe();
    history.replaceState(null, "", location.pathname);
    navigate("/");
  };
  return (
    <Page title={t("enter.title")}>
      <form
        class="sheet paper"
        onSubmit={(event) => {
          event.preventDefault();
          run(enter);
        }}
      >
        <h1>{t("enter.title")}</h1>
        <label class="field">
          {t("enter.key")}
          <input
            type="text"
            value={key}
            required
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => setKey(event.currentTarget.value)}
          />
        </label>
        {me.value.known && <p class="warning">{t("enter.warning", { name: me.value.name || "none" })}</p>}
        <button type="submit" class="button primary" disabled={busy}>
          {t("enter.go")}
        </button>
      </form>
    </Page>
  );
}
