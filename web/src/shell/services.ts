import { storageFailure } from "../api/network";
import { readText } from "../kit/stored";
import { guardDoubleTaps } from "../kit/ui/double-tap";
import { showFailure } from "./notice";
import { prepareDevice } from "./offline/device-games";
import { startOfflineLater } from "./offline/start";
import { sendUnsent } from "./outbox";
import { reloadWhenOutdated } from "./outdated";
import { resumeAudioOnTaps } from "./preferences/chime";

/** Starts what runs under every page, so that no page has to ask for it. */
export function startServices(): void {
  prepareDevice();
  guardDoubleTaps();
  reloadWhenOutdated();
  resumeAudioOnTaps();
  sendUnsent();
  // If its code cannot be fetched, the next visit tries again.
  if (readText("unsent-games")) import("./offline/unsent-games").then((games) => games.sendUnsentGames()).catch(() => {});
  startOfflineLater();
  storageFailure.subscribe((failure) => failure && showFailure(failure));
}
