import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSafari } from "../../kit/browser";
import { Confirm } from "../../kit/ui/confirm";
import { askPersistence, isPersisted, readPersistence } from "../../offline/persistence";
import { checkCopy, isInstalled, kept, latest, removeCopy } from "../../offline/readiness";
import { copyWanted } from "../../offline/wanted";
import { install } from "../../shell/install";
import { t as app } from "../../shell/messages";
import { logBug, showNotice, useAction } from "../../shell/notice";
import { t as status } from "../../shell/offline/messages";
import { startOffline } from "../../shell/offline/start";
import { Download } from "../../shell/offline/status";
import { Page } from "../../shell/page";
import { t } from "./messages";
import { Transfer } from "./transfer";

/** Whether this device is ready for offline play, how safe its games are, and the file that moves them to another. */
export function OfflinePage(): VNode {
  useEffect(() => {
    startOffline().catch(logBug);
    readPersistence();
  }, []);
  return (
    <Page title={app("offline")}>
      <section class="sheet paper">
        <h1>{app("offline")}</h1>
        <p>{t("lead")}</p>
        <Readiness />
        {kept.value && !isInstalled() && <Install />}
        {latest.value && (kept.value || latest.value.state !== "not-built") && (
          <>
            <Safety />
            <Transfer />
          </>
        )}
        {kept.value && <Remove />}
      </section>
    </Page>
  );
}

function Readiness(): VNode {
  const state = latest.value?.state;
  const isImpossible = state === "insecure" || state === "unsupported" || state === "not-built" || state === "unreachable";
  return (
    <>
      <p role="status" class={isImpossible && !kept.value ? "warning" : undefined} hidden={!kept.value && !isImpossible}>
        {kept.value ? <b>{status("ready")}.</b> : isImpossible && status(state)} {state === "waiting" && status(state)}
      </p>
      <Download />
    </>
  );
}

function Install(): VNode {
  if (!install.value) return <p class="note">{t("install.menu")}</p>;
  return (
    <button type="button" class="button primary" onClick={install.value}>
      {app("install")}
    </button>
  );
}

const erasesAfterSevenDays = (): boolean => isSafari() && !isInstalled();

function Safety(): VNode {
  const [busy, run] = useAction();
  const isSafe = isPersisted.value && !erasesAfterSevenDays();
  return (
    <>
      <h2>{t("safety")}</h2>
      <p role="status" class={isSafe ? undefined : "warning"}>
        {t(isSafe ? "safety.kept" : erasesAfterSevenDays() ? "safety.safari" : "safety.at-risk")}
      </p>
      {!isPersisted.value && !erasesAfterSevenDays() && isSecureContext && (
        <button type="button" class="button" disabled={busy} onClick={() => run(ask)}>
          {t("safety.ask")}
        </button>
      )}
    </>
  );
}

async function ask(): Promise<void> {
  await askPersistence();
  if (!isPersisted.peek()) showNotice(t("safety.refused"));
}

function Remove(): VNode {
  const [busy, run] = useAction();
  const [asking, setAsking] = useState(false);
  const remove = async () => {
    copyWanted.value = false;
    await removeCopy();
    await checkCopy();
  };
  return (
    <>
      <h2>{t("remove")}</h2>
      <p class="note">{t("remove.note")}</p>
      <button type="button" class="button" disabled={busy} onClick={() => setAsking(true)}>
        {t("remove.action")}
      </button>
      {asking && (
        <Confirm title={t("remove")} action={t("remove.action")} onConfirm={() => run(remove)} onClose={() => setAsking(false)}>
          {t("remove.confirm")}
        </Confirm>
      )}
    </>
  );
}
