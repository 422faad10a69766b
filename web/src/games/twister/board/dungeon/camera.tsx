import type { ComponentChildren, RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../../../kit/ui/icon";
import { t } from "../../messages/board";
import { around, type Box, type Point, UNIT } from "../../pieces/geometry";
import { type CameraPosition, type Framing, framed, holds, isTiny, oriented, zoomed } from "./framing";
import { Rulers } from "./rulers";

/** A pointer that has gone this far, in pixels, is dragging and not tapping. */
const SLOP = 8;
const ZOOM_STEP = 1.4;
const UPRIGHT_PHONE = "(max-width: 699px) and (orientation: portrait)";

const tools = {
  in: "M224 64h64v160h160v64H288v160h-64V288H64v-64h160z",
  out: "M64 224h384v64H64z",
  all: "M56 56h150v56h-94v94H56zm250 0h150v150h-56v-94h-94zM56 306h56v94h94v56H56zm344 0h56v150H306v-56h94z",
};

interface CameraProps {
  board: Box;
  /** What must be in view, and large enough to tap if the screen allows. */
  subject?: Box;
  /** Where another player is acting, or where one’s own characters stand, which a small screen follows. */
  news?: Box;
  /** The degrees by which to turn a wide board on a tall screen. */
  portraitAngle: number;
  world: RefObject<HTMLDivElement | null>;
  children: ComponentChildren;
}

function useSize(element: RefObject<HTMLElement | null>): Point {
  const [size, setSize] = useState({ x: 1, y: 1 });
  useLayoutEffect(() => {
    const measure = () => setSize({ x: element.current?.clientWidth ?? 1, y: element.current?.clientHeight ?? 1 });
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/** A window on the dungeon. It frames the subject by itself until the player pans or zooms. */
export function Camera({ board, subject, news, portraitAngle, world, children }: CameraProps): VNode {
  const port = useRef<HTMLDivElement>(null);
  const size = useSize(port);
  // On a phone the tray grows and shrinks, which must not swing the dungeon round.
  const tall = size.y > size.x || matchMedia(UPRIGHT_PHONE).matches;
  const angle = board.width > board.height && tall ? portraitAngle : 0;
  const framing: Framing = { size, board: oriented(around([board], 0.12), angle) };
  const [manual, setManual] = useState<CameraPosition>();
  const followed = subject ?? (!manual && isTiny(framing) ? news : undefined);
  const wanted = followed && oriented(followed, angle);
  const shot = manual ? zoomed(framing, manual, 1) : framed(framing, wanted);
  const current = useRef(shot);
  current.current = shot;
  const move = (factor: number, about?: Point, by?: Point) => {
    current.current = zoomed(framing, current.current, factor, about, by);
    setManual(current.current);
  };

  const subjectKey = JSON.stringify(wanted);
  useEffect(() => {
    if (manual && wanted && !holds(framing, manual, wanted)) setManual(framed(framing, wanted, manual.scale));
  }, [subjectKey]);

  const pointers = useRef(new Map<number, Point>());
  const dragged = useRef(0);
  const local = (event: MouseEvent): Point => {
    const { left = 0, top = 0 } = port.current?.getBoundingClientRect() ?? {};
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const drag = (event: PointerEvent) => {
    const [was, now] = [pointers.current.get(event.pointerId), local(event)];
    if (!was || event.buttons === 0) return;
    const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
    const by = { x: now.x - was.x, y: now.y - was.y };
    if (dragged.current < SLOP && !other && Math.hypot(by.x, by.y) < SLOP) return;
    dragged.current = SLOP;
    pointers.current.set(event.pointerId, now);
    port.current?.setPointerCapture(event.pointerId);
    const from = (point: Point) => (other ? Math.max(1, Math.hypot(point.x - other.x, point.y - other.y)) : 1);
    move(
      from(now) / from(was),
      other && { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 },
      other ? { x: by.x / 2, y: by.y / 2 } : by,
    );
  };
  const release = (event: PointerEvent) => pointers.current.delete(event.pointerId);

  /** Pans to whatever the keyboard reaches. */
  const follow = ({ target }: FocusEvent) => {
    if (!(target instanceof HTMLElement) || !target.matches(":focus-visible") || !port.current) return;
    const [box, within] = [target.getBoundingClientRect(), port.current.getBoundingClientRect()];
    const by = {
      x: Math.max(0, within.left - box.left) - Math.max(0, box.right - within.right),
      y: Math.max(0, within.top - box.top) - Math.max(0, box.bottom - within.bottom),
    };
    if (by.x !== 0 || by.y !== 0) move(1, undefined, by);
  };

  const tool = (name: keyof typeof tools, onClick: () => void) => (
    <button type="button" class="tool" aria-label={t(`zoom.${name}`)} title={t(`zoom.${name}`)} onClick={onClick}>
      <Icon path={tools[name]} />
    </button>
  );
  return (
    <>
      <div
        ref={port}
        class="tw-port"
        data-camera
        onPointerDown={(event) => {
          if (event.isPrimary) pointers.current.clear();
          if (event.isPrimary) dragged.current = 0;
          pointers.current.set(event.pointerId, local(event));
        }}
        onPointerMove={drag}
        onPointerUp={release}
        onPointerCancel={release}
        onClickCapture={(event) => event.detail > 0 && dragged.current >= SLOP && event.stopPropagation()}
        onWheel={(event) => {
          event.preventDefault();
          move(Math.exp(-event.deltaY / 400), local(event));
        }}
        onFocusIn={follow}
      >
        {size.x > 1 && (
          <div
            key={angle} // a glide to another angle would fling the dungeon out of the window
            class={`tw-shot ${manual ? "" : "tw-gliding"}`}
            style={{ transform: `translate(${shot.x}px, ${shot.y}px) scale(${shot.scale / UNIT}) rotate(${angle}deg)` }}
          >
            <div ref={world} class="tw-world" style={{ "--angle": `${angle}deg`, "--zoom": (shot.scale / UNIT).toFixed(1) }}>
              {children}
            </div>
          </div>
        )}
      </div>
      {size.x > 1 && <Rulers key={angle} board={board} shot={shot} angle={angle} />}
      <div class="tw-zoom">
        {tool("in", () => move(ZOOM_STEP))}
        {tool("out", () => move(1 / ZOOM_STEP))}
        {tool("all", () => setManual(manual ? undefined : framed(framing)))}
      </div>
    </>
  );
}
