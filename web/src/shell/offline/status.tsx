import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { moduleWait } from "../../api/network";
import { megabytes } from "../../kit/i18n/i18n";
import { saved } from "../../kit/saved";
import { Icon, icons } from "../../kit/ui/icon";
import { isPersisted, readPersistence } from "../../offline/persistence";
import { checkCopy, kept, latest } from "../../offline/readiness";
import { copyWanted } from "../../offline/wanted";
import { hasDeviceGames } from "./device-games";
import { t } from "./messages";

function askForCopy(): void {
  copyWanted.value = true;
  checkCopy(true);
}

/** The progress of a download, or the button that starts one with the reason why the last one stopped. */
export function Download(): VNode | null {
  const now = latest.value;
  if (!now || !("size" in now)) return null;
  const size = megabytes(now.size);
  const kind = kept.value ? ".update" : "";
  if (now.state === "downloading") {
    return (
      <label class="offline-progress">
        {t(`downloading${kind}`, { done: megabytes(now.done), size })}
        <progress value={now.done} max={now.size} />
      </label>
    );
  }
  return (
    <>
      {now.state !== "offered" && <p role="alert">{t(now.state)}</p>}
      <button type="button" class="button" onClick={askForCopy}>
        {t(`offered${kind}`, { size })}
      </button>
    </>
  );
}

/** In milliseconds: how long "ready" stays where the progress bar was, before it moves to the foot of the page. */
const JUST_READY_TIME = 5000;

/** Tells whether the first download is under way, or has only just ended. */
function useRecentDownload(): boolean {
  const downloading = latest.value?.state === "downloading" && !kept.value;
  const [recent, setRecent] = useState(false);
  useLayoutEffect(() => {
    if (downloading) return setRecent(true);
    const timer = setTimeout(setRecent, JUST_READY_TIME, false);
    return () => clearTimeout(timer);
  }, [downloading]);
  return recent;
}

const offerDismissed = saved("offer.offline", (value): value is true => value === true);

/** On a metered network nothing is downloaded unasked, so the offer stays in sight until the player answers it. */
function FirstOffer(): VNode {
  return (
    <div class="offline-line" data-state="first-offer">
      <Download />
      <button type="button" class="tool" aria-label={t("not-now")} onClick={() => offerDismissed.update(() => true)}>
        <Icon path={icons.close} />
      </button>
    </div>
  );
}

/** The home page says only what is under way or done. Why offline play is impossible is on its own page. */
export function StatusLine(): VNode | null {
  useEffect(() => void readPersistence(), []);
  const justReady = useRecentDownload();
  const atRisk = hasDeviceGames.value && isPersisted.value === false;
  if (!copyWanted.value || moduleWait.value) return null;
  if (latest.value?.state === "offered" && !kept.value && !offerDismissed.value) return <FirstOffer />;
  if (latest.value && "size" in latest.value) {
    return (
      <div class="offline-line" data-state={latest.value.state}>
        <Download />
      </div>
    );
  }
  if (!kept.value) return null;
  if (justReady) {
    return (
      <div class="offline-line" data-state="just-ready" role="status">
        {t(atRisk ? "ready.at-risk" : "ready")}
      </div>
    );
  }
  return (
    <a href="/offline" class="home-note">
      {t(atRisk ? "ready.at-risk" : "ready")}
    </a>
  );
}
