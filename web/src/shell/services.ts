import { storageFailure } from "../api/line";
import { guardDoubleTaps } from "../kit/ui/double-tap";
import { showFailure } from "./notice";
import { startOfflineLater } from "./offline/start";
import { sendUnsent } from "./outbox";
import { reloadWhenOutdated } from "./outdated";
import { resumeAudioOnTaps } from "./preferences/chime";

/** Starts what runs under every page, so that no page has to ask for it. */
export function startServices(): void {
  guardDoubleTaps();
  reloadWhenOutdated();
  resumeAudioOnTaps();
  sendUnsent();
  startOfflineLater();
  storageFailure.subscribe((failure) => failure && showFailure(failure));
}
