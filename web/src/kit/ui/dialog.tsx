import "./dialog.css";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/messages";
import { useBackButton } from "./back-button";
import { Icon, icons } from "./icon";

interface DialogProps {
  title: string;
  onClose: () => void;
  class?: string;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is rendered. Escape, a phone’s Back button and a tap beside it close it. */
export function Dialog({ title, onClose, class: className = "paper", children }: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useBackButton(true, onClose);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    ref.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a dialog closes on Escape by itself
    <dialog
      ref={ref}
      class={`dialog ${className}`}
      aria-labelledby={id}
      onClose={onClose}
      onClick={(event) => event.target === ref.current && onClose()}
    >
      <div class="dialog-body">
        <header>
          <h2 id={id}>{title}</h2>
          <button type="button" class="tool" aria-label={t("close")} onClick={onClose}>
            <Icon path={icons.close} />
          </button>
        </header>
        {children}
      </div>
    </dialog>
  );
}
