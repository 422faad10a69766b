import { guardDoubleTaps } from "../kit/ui/double-tap";
import { sendUnsent } from "./outbox";
import { reloadWhenOutdated } from "./outdated";
import { resumeAudioOnTaps } from "./preferences/chime";

/** Starts what runs under every page, so that no page has to ask for it. */
export function startServices(): void {
  guardDoubleTaps();
  reloadWhenOutdated();
  resumeAudioOnTaps();
  sendUnsent();
}
