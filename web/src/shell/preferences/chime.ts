import { isSafari } from "../../kit/browser";
import { preference } from "../../kit/stored";

export const soundOn = preference("sound", [true, false], true);

let audio: AudioContext | undefined;

function resumeAudio(): AudioContext {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {}); // then it stays silent
  return audio;
}

/**
 * Safari starts audio only during a tap, and iOS suspends it whenever the page is left or a call comes. Other browsers can wait
 * for the first chime, and so the page's first tap is not held up while they open the sound device.
 */
export function resumeAudioOnTaps(): void {
  if (!isSafari()) return;
  for (const kind of ["click", "keyup"]) addEventListener(kind, () => soundOn.peek() && resumeAudio(), true);
}

/** Two soft notes. Browsers allow sound only after the user has interacted with the page. */
export function chime(): void {
  if (!soundOn.peek() || navigator.userActivation?.hasBeenActive === false) return;
  const audio = resumeAudio();
  for (const [i, frequency] of [587, 880].entries()) {
    const start = audio.currentTime + 0.13 * i;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.5);
  }
}
