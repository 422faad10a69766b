// What the editors of “My box” share.
import "./editor.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OwnFile } from "../../api/types";
import type { CheckResult } from "../box";
import { saved } from "../saved";
import { Confirm } from "./confirm";
import { t } from "./editor-messages";
import { Icon, icons } from "./icon";

export interface Draft<T> {
  value: T;
  /** Changes that name the same field one after another, as typing does, are undone together. */
  set(value: T, field?: string): void;
  undo?: () => void;
  /** Drops the copy that would outlast a reload. */
  forget(): void;
}

interface Kept<T> {
  /** What the draft started from, as JSON. */
  from: string;
  value: T;
}

/** Something being edited. It outlasts a reload or a step back and follows other tabs, unless what it started from has changed. */
export function useDraft<T>(key: string, original: T): Draft<T> {
  const [from] = useState(() => JSON.stringify(original));
  const store = saved(`draft.${key}`, (kept): kept is Kept<T> => Object(kept).from === from);
  const [own, setOwn] = useState<{ history: { value: T; field?: string }[]; kept?: Kept<T> }>({ history: [{ value: original }] });
  const newest = store.value;
  const history: typeof own.history = newest && newest !== own.kept ? [...own.history.slice(0, 1), newest] : own.history;
  const keep = (next: typeof history, lasts = next.length > 1) => {
    const kept = lasts ? { from, value: (next.at(-1) ?? { value: original }).value } : undefined;
    if (store.set(kept)) setOwn({ history: next, kept });
  };
  return {
    value: (history.at(-1) ?? { value: original }).value,
    set: (value, field) =>
      keep([...(field && history.at(-1)?.field === field ? history.slice(0, -1) : history), { value, field }]),
    undo: history.length > 1 ? () => keep(history.slice(0, -1)) : undefined,
    forget: () => keep(history, false),
  };
}

const TYPING_PAUSE = 200;

/** Has files checked whenever they stop changing. Until the answer comes, it gives the one before. */
export function useFileCheck<Inventory>(
  files: OwnFile[] | undefined,
  read: (files: OwnFile[]) => Promise<CheckResult<Inventory>>,
): CheckResult<Inventory> {
  const [result, setResult] = useState<CheckResult<Inventory>>({});
  useEffect(() => {
    let wanted = true;
    // A check that cannot be made holds nothing up: saving makes it again.
    const check = async () => {
      const answer = files ? await read(files).catch(() => ({})) : {};
      if (wanted) setResult(answer);
    };
    const timer = setTimeout(check, TYPING_PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(files)]);
  return result;
}

interface SaveBarProps {
  draft: Omit<Draft<unknown>, "set">;
  fileError?: ComponentChildren;
  /** There is nothing to save yet. */
  empty?: boolean;
  save(): Promise<boolean>;
  close?(): void;
  /** A second way of saving. */
  also?: { label: string; save(): Promise<boolean> };
}

/** Stays in sight at the foot of an editor, with what is wrong, if anything. */
export function SaveBar({ draft, fileError, empty, save, close, also }: SaveBarProps): VNode {
  const [busy, setBusy] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const button = (label: string, action: () => Promise<boolean>, look: string) => {
    const run = async () => {
      const refused = document.querySelector<HTMLElement>("input[aria-invalid=true]");
      if (refused) return refused.focus();
      setBusy(true);
      if (await action()) draft.forget();
      setBusy(false);
    };
    return (
      <button type="button" class={`button ${look}`} disabled={busy || empty || Boolean(fileError)} onClick={run}>
        {label}
      </button>
    );
  };
  const cancel = () => {
    draft.forget();
    close?.();
  };
  return (
    <div class="save-bar">
      <p class="error-text" role="alert">
        {fileError}
      </p>
      <div class="buttons">
        <button type="button" class="button" aria-label={t("undo")} title={t("undo")} disabled={!draft.undo} onClick={draft.undo}>
          <Icon path={icons.undo} />
        </button>
        {close && (
          <button
            type="button"
            class={`button ${also ? "squeezed" : ""}`}
            aria-label={t("cancel")}
            onClick={() => (draft.undo ? setLeaving(true) : cancel())}
          >
            <Icon path={icons.close} /> <span>{t("cancel")}</span>
          </button>
        )}
        {button(t("save"), save, "primary")}
        {also && button(also.label, also.save, "")}
      </div>
      {leaving && (
        <Confirm title={t("discard.title")} action={t("discard")} onConfirm={cancel} onClose={() => setLeaving(false)}>
          {t("discard.warning")}
        </Confirm>
      )}
    </div>
  );
}

interface RemoveProps {
  label: string;
  /** Shows only a cross. */
  terse?: boolean;
  remove(): unknown;
}

/** Takes something out of the box, once that is confirmed. */
export function RemoveButton({ label, terse, remove }: RemoveProps): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button remove" aria-label={label} title={label} onClick={() => setAsking(true)}>
        <Icon path={icons.close} /> {!terse && label}
      </button>
      {asking && (
        <Confirm title={label} action={t("remove")} onConfirm={remove} onClose={() => setAsking(false)}>
          {t("remove.warning")}
        </Confirm>
      )}
    </>
  );
}
