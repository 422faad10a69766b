import type { VNode } from "preact";
import { Icon } from "../kit/icon";

/** The inside of a large button: an emblem, a title and a note. */
export function PresetText({ icon, title, note }: { icon: string; title: string; note?: string }): VNode {
  return (
    <>
      <Icon path={icon} />
      <span>
        {title} <small>{note}</small>
      </span>
    </>
  );
}
