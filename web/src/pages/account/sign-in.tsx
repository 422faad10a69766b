import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { signInWithKey } from "../../api/account";
import { loadMe, me, unsentName } from "../../shell/guest";
import { useLoaded } from "../../shell/loading";
import { useNavigate } from "../../shell/navigation";
import { useAction } from "../../shell/notice";
import { Page } from "../../shell/page";
import { t } from "./messages";

const keyInAddress = (): string => location.hash.slice(1);

/** Takes a link or a recovery key. It waits for a tap, so that a preview of the link does not use it up. */
export function SignIn(): VNode {
  const navigate = useNavigate();
  const [key, setKey] = useState(keyInAddress);
  // Opening a second link on this page changes only the fragment, which the router ignores.
  useEffect(() => {
    const read = () => setKey(keyInAddress());
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  const [busy, run] = useAction();
  useLoaded(loadMe, []);
  const signIn = async () => {
    await signInWithKey(key);
    unsentName.update(() => undefined); // it was for the guest that this browser has just left
    await loadMe();
    history.replaceState(null, "", location.pathname);
    navigate("/");
  };
  return (
    <Page title={t("sign-in.title")}>
      <form
        class="sheet paper"
        onSubmit={(event) => {
          event.preventDefault();
          run(signIn);
        }}
      >
        <h1>{t("sign-in.title")}</h1>
        <label class="field">
          {t("sign-in.key")}
          <input
            type="text"
            value={key}
            required
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => setKey(event.currentTarget.value)}
          />
        </label>
        {me.value.known && <p class="warning">{t("sign-in.warning", { name: me.value.name || "none" })}</p>}
        <button type="submit" class="button primary" disabled={busy}>
          {t("sign-in.go")}
        </button>
      </form>
    </Page>
  );
}
