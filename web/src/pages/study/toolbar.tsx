import type { VNode } from "preact";
import { Icon, icons } from "../../kit/ui/icon";
import { ControlButton } from "../../table/control-button";
import type { Analysis } from "./analysis";
import { fixedView } from "./cursor";
import { t } from "./messages";

export type Panel = "view" | "note" | "branches" | "share";

const STRIDES = [
  ["previous-turn", "M464 96L264 256l200 160zm-216 0L48 256l200 160z"],
  ["previous", icons.previous],
  ["next", icons.next],
  ["next-turn", icons.skip],
] as const;

const EYE =
  "M256 104C146 104 56 176 16 256c40 80 130 152 240 152s200-72 240-152c-40-80-130-152-240-152zm0 52a100 100 0 0 1 0 200 " +
  "100 100 0 0 1 0-200zm0 44a56 56 0 0 0 0 112 56 56 0 0 0 0-112z";

interface ToolbarProps {
  analysis: Analysis;
  /** The point of view, in words. */
  view: string;
  onOpen(panel: Panel): void;
}

export function Toolbar({ analysis, view, onOpen }: ToolbarProps): VNode {
  const { draft, step } = analysis;
  const destinations = draft.tree.destinations(step);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form
    <div class="study-tools" role="group" aria-label={t("tools")} tabIndex={-1} data-changed={draft.changed ? "" : undefined}>
      {STRIDES.map(([stride, icon]) => (
        <button
          key={stride}
          type="button"
          class="button study-stride"
          aria-label={t(stride)}
          title={t(stride)}
          aria-disabled={!destinations[stride]}
          onClick={() => analysis.stride(stride)}
        >
          <Icon path={icon} />
        </button>
      ))}
      <ControlButton icon={icons.chat} label={t("note")} text={t("note.short")} onClick={() => onOpen("note")} />
      <ControlButton icon={icons.branch} label={t("branches")} text={t("branches.short")} onClick={() => onOpen("branches")} />
      {fixedView(draft.tree) === undefined && (
        <ControlButton icon={EYE} label={`${t("view")}, ${view}`} text={t("view.short")} onClick={() => onOpen("view")} />
      )}
      <ControlButton icon={icons.link} label={t("share")} text={t("save")} onClick={() => onOpen("share")} />
    </div>
  );
}
