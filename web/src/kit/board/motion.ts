import { preference } from "../stored";

/** A piece that travels between two elements, named by their data-anchor. */
export interface Flight {
  from: string;
  to: string;
  /** It leaves face down, and turns over on the way. */
  flip?: boolean;
}

export const animationSpeeds = ["normal", "fast", "instant"] as const;
export const animationSpeed = preference("pace", animationSpeeds, "normal");

export const FLIGHT_TIME = 380;

// How long a minor and a major event stay on the board, in milliseconds.
export const SHORT_PAUSE = 180;
export const LONG_PAUSE = 550;

/** Scales a duration to the chosen animation speed. */
export function atAnimationSpeed(milliseconds: number): number {
  return milliseconds * { normal: 1, fast: 0.55, instant: 0 }[animationSpeed.peek()];
}

function anchored(name: string): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>(`[data-anchor="${name}"]`)].find((element) => element.offsetWidth > 0);
}

/** Notes where pieces are before the view changes. Call the result once the new view is drawn. */
export function prepareFlights(flights: Flight[]): () => void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return () => {};
  const departures = flights.map((flight) => {
    const source = anchored(flight.from);
    const waiting = flights.some(({ from }) => from === flight.to) ? undefined : anchored(flight.to)?.cloneNode(true);
    return { flight, box: source?.getBoundingClientRect(), copy: source?.cloneNode(true), waiting };
  });
  return () => {
    for (const { flight, box, copy, waiting } of departures) {
      const target = anchored(flight.to);
      const piece = flight.flip ? target?.cloneNode(true) : copy;
      if (!target || !box || !(piece instanceof HTMLElement)) continue;
      fly(piece, box, target, flight.flip ?? false);
      // The real piece waits unseen. A deck or a counter, which looks as it did, stays in sight.
      if (!waiting?.isEqualNode(target)) target.animate({ opacity: [0, 0] }, atAnimationSpeed(FLIGHT_TIME));
    }
  };
}

/** Flies a copy above everything, so that no panel clips it. */
function fly(piece: HTMLElement, from: DOMRect, target: HTMLElement, flip: boolean): void {
  const to = target.getBoundingClientRect();
  const size = flip ? to : from;
  const at = (box: DOMRect, turn: number) => {
    const x = box.left + (box.width - size.width) / 2;
    const y = box.top + (box.height - size.height) / 2;
    const scale = Math.min(box.width / size.width, box.height / size.height); // it may be bound for a whole row
    return { transform: `translate(${x}px, ${y}px) scale(${scale}) perspective(600px) rotateY(${turn}deg)` };
  };
  for (const element of [piece, ...piece.querySelectorAll<HTMLElement>("[data-anchor]")]) delete element.dataset.anchor;
  const carrier = document.createElement("div");
  carrier.className = "flying";
  carrier.inert = true;
  carrier.style.width = `${size.width}px`;
  carrier.style.height = `${size.height}px`;
  carrier.append(piece);
  document.body.append(carrier);

  const duration = atAnimationSpeed(FLIGHT_TIME);
  const flight = carrier.animate([at(from, flip ? 100 : 0), at(to, 0)], { duration, easing: "cubic-bezier(.3, .1, .2, 1)" });
  flight.onfinish = flight.oncancel = () => carrier.remove();
}
