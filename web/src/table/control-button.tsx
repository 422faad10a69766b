import type { VNode } from "preact";
import { Icon } from "../kit/ui/icon";

interface ControlButtonProps {
  icon: string;
  label: string;
  /** The words on the button, if fewer than its label’s. */
  text?: string;
  onClick?: () => void;
}

/** A button whose words a phone hides. With nothing to do, it is disabled. */
export function ControlButton({ icon, label, text = label, onClick }: ControlButtonProps): VNode {
  return (
    <button type="button" class="button" aria-label={label} disabled={!onClick} onClick={onClick}>
      <Icon path={icon} />
      <span>{text}</span>
    </button>
  );
}
