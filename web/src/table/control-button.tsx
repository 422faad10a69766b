import type { VNode } from "preact";
import { Icon } from "../kit/ui/icon";

/** A button whose words a phone hides. With nothing to do, it is disabled. */
export function ControlButton({ icon, label, onClick }: { icon: string; label: string; onClick?: () => void }): VNode {
  return (
    <button type="button" class="button" aria-label={label} disabled={!onClick} onClick={onClick}>
      <Icon path={icon} />
      <span>{label}</span>
    </button>
  );
}
