import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Host, TableRequest } from "../api/types";
import { Dialog } from "../kit/ui/dialog";
import { me } from "../shell/guest";
import { t as app } from "../shell/messages";
import { NameForm } from "../shell/name-form";
import { useAction } from "../shell/notice";
import { useOpenTable } from "../shell/open-table";

interface StartButtonProps {
  request: TableRequest;
  /** Says in full what the button starts, if its text does not. */
  label?: string;
  host?: Host;
  class?: string;
  children: ComponentChildren;
}

/** Makes a table in one tap. Friends need to know who invites them; nobody else is asked for a name. */
export function StartButton({ request, label, host, class: className = "", children }: StartButtonProps): VNode {
  const openTable = useOpenTable();
  const [busy, run] = useAction();
  const [naming, setNaming] = useState(false);
  const start = () =>
    request.seats.includes("open") && !me.value.name ? setNaming(true) : run(() => openTable(request, undefined, host));
  return (
    <>
      <button type="button" class={`button ${className}`} aria-label={label} disabled={busy} onClick={start}>
        {children}
      </button>
      {naming && (
        <Dialog title={label ?? app("new.create")} onClose={() => setNaming(false)}>
          <NameForm action={app("new.create")} onSubmit={(name) => openTable(request, name)} />
        </Dialog>
      )}
    </>
  );
}
