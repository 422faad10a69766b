import type { VNode } from "preact";
import { Icon } from "./icon";

/** The inside of a large button: an emblem, a title and a note. */
export function LargeButtonText({ icon, title, note }: { icon: string; title: string; note?: string }): VNode {
  return (
    <>
      <Icon path={icon} />
      <span>
        {title} <small>{note}</small>
      </span>
    </>
  );
}
