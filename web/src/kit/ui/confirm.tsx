import type { ComponentChildren, VNode } from "preact";
import { t } from "../i18n/messages";
import { Dialog } from "./dialog";

interface ConfirmProps {
  title: string;
  action: string;
  onConfirm: () => void;
  /** Called either way. */
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps): VNode {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="buttons">
        <button type="button" class="button primary" data-confirm onClick={confirm}>
          {action}
        </button>
        <button type="button" class="button" onClick={onClose}>
          {t("not-now")}
        </button>
      </div>
    </Dialog>
  );
}
