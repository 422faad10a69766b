// What sliding alone cannot show: rooms that turn, swap or flip, and flashes on squares.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { atAnimationSpeed } from "../../../../kit/board/motion";
import { around, type Box, placed, pointOf, ROOM, squareBox, UNIT } from "../../pieces/geometry";
import type { GameEvent, Slot, View } from "../../types";

export const TURN_TIME = 480;

const inSlot = (world: HTMLElement, slot: Slot) => [...world.querySelectorAll<HTMLElement>(`[data-slot="${slot}"]`)];

const cornerOf = (view: View, slot: Slot) => pointOf(view.slots.find((candidate) => candidate.slot === slot)?.corner ?? "");

/** Brings all that is in a slot to where it now lies, from a transform about the room's middle. */
function swing(world: HTMLElement, view: View, slot: Slot, keyframes: string[]): void {
  const corner = cornerOf(view, slot);
  for (const element of inSlot(world, slot)) {
    for (const sliding of element.getAnimations()) sliding.finish();
    const [x = corner.x * UNIT, y = corner.y * UNIT] = element.style.translate
      ? `${element.style.translate} 0`.split(" ").map(Number.parseFloat)
      : [];
    const transformOrigin = `${(corner.x + ROOM / 2) * UNIT - x}px ${(corner.y + ROOM / 2) * UNIT - y}px`;
    // These stay out of the keyframes, since a browser can animate a transform alone without redrawing the page.
    Object.assign(element.style, { transformOrigin, zIndex: element.dataset.token ? 7 : 6 });
    const swinging = element.animate({ transform: keyframes }, { duration: atAnimationSpeed(TURN_TIME), easing: "ease-in-out" });
    swinging.onfinish = swinging.oncancel = () => {
      const swingsAgain = element.getAnimations().some((other) => !(other instanceof CSSTransition));
      if (!swingsAgain) Object.assign(element.style, { transformOrigin: "", zIndex: "" });
    };
  }
}

function flash(world: HTMLElement, box: Box, kind: string, text = ""): void {
  const element = document.createElement("div");
  element.className = `tw-flash tw-flash-${kind}`;
  element.dataset.text = text;
  Object.assign(element.style, placed(box));
  world.append(element);
  const fading = element.animate({ opacity: [0, 1, 1, 0] }, atAnimationSpeed(900));
  fading.onfinish = fading.oncancel = () => element.remove();
}

function show(world: HTMLElement, view: View, event: GameEvent): void {
  switch (event.type) {
    case "room-turned": {
      const angle = event.clockwise ? -90 : 90;
      swing(world, view, event.slot, [
        `rotate(${angle}deg) scale(1)`,
        `rotate(${angle / 2}deg) scale(.86)`,
        "rotate(0deg) scale(1)",
      ]);
      break;
    }
    case "rooms-swapped": {
      const [a, b] = [cornerOf(view, event.slot), cornerOf(view, event.other)];
      swing(world, view, event.slot, [`translate(${(b.x - a.x) * UNIT}px, ${(b.y - a.y) * UNIT}px)`, "none"]);
      swing(world, view, event.other, [`translate(${(a.x - b.x) * UNIT}px, ${(a.y - b.y) * UNIT}px)`, "none"]);
      break;
    }
    case "room-revealed":
      swing(world, view, event.slot, ["perspective(900px) rotateY(90deg)", "perspective(900px) rotateY(0deg)"]);
      break;
    case "fired":
      flash(world, around([squareBox(event.from), squareBox(event.square)], -0.25), "fire");
      break;
    case "character-died":
      flash(world, squareBox(event.square), "death", `+${event.points}`);
      break;
    case "character-escaped":
      flash(world, squareBox(event.square), "glory", `+${event.points}`);
      break;
    case "barrier-changed":
    case "bridge-broke":
    case "object-lost":
    case "object-moved":
    case "summoned":
      flash(world, squareBox(event.square), "glory");
  }
}

/** Animates each event as it arrives. When several arrive at once the player has skipped ahead, so none is animated. */
export function useEffects(world: RefObject<HTMLElement | null>, view: View, events: GameEvent[]): void {
  const told = useRef(events.length);
  useLayoutEffect(() => {
    const fresh = events.slice(told.current);
    told.current = events.length;
    if (!world.current || fresh.length > 2 || atAnimationSpeed(1) === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches)
      return;
    for (const event of fresh) show(world.current, view, event);
  }, [events.length]);
}
