// A half-made move, such as an army being picked, a walk or a payment. It is saved for as long as its decision is open.
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { type Saved, saved } from "./saved";
import { isRecord } from "./stored";

interface Scope {
  table: string;
  seat: number;
  seq: number;
  /** Tells one decision of the seat from the next. Other seats' moves at the same time leave it as it is. */
  decision: string;
}

/** All that one seat has drafted towards one decision, by the names given to `useMoveDraft`. */
interface Drafts extends Pick<Scope, "seq" | "decision"> {
  parts: Record<string, unknown>;
}

const isDrafts = (value: unknown): value is Drafts => isRecord(value) && typeof value.seq === "number" && isRecord(value.parts);
const draftsOf = ({ table, seat }: Scope): Saved<Drafts> => saved(`move.${table}.${seat}`, isDrafts);

const ScopeContext = createContext<Scope | undefined>(undefined);

/** Tells the board inside it which decision its drafts belong to, and drops those of an earlier one. */
export function MoveDraftScope({ children, table, seat, seq, decision }: Scope & { children: ComponentChildren }): VNode {
  const scope = useMemo(() => ({ table, seat, seq, decision }), [table, seat, seq, decision]);
  useEffect(
    () => draftsOf(scope).update((kept) => (kept?.decision !== decision && seq > (kept?.seq ?? 0) ? undefined : kept)),
    [scope],
  );
  return <ScopeContext value={scope}>{children}</ScopeContext>;
}

/**
 * Like `useState`, for JSON. At a live table the value survives a reload, follows other tabs, is the seat's own, and becomes
 * undefined at the seat's next decision. Elsewhere, as in a lesson, it is plain state, which lasts until `resetKey` changes.
 */
export function useMoveDraft<T>(
  name: string,
  isValid: (value: unknown) => value is T,
  resetKey?: unknown,
): [T | undefined, (value?: T) => void] {
  const scope = useContext(ScopeContext);
  const [unsaved, setUnsaved] = useState<{ resetKey: unknown; value?: T }>();
  if (!scope) return [unsaved?.resetKey === resetKey ? unsaved?.value : undefined, (value) => setUnsaved({ resetKey, value })];
  const { seq, decision } = scope;
  const drafts = draftsOf(scope);
  const value = drafts.value?.decision === decision ? drafts.value.parts[name] : undefined;
  const set = (next?: T) =>
    drafts.update((kept) => {
      if (kept?.decision === decision) return { ...kept, parts: { ...kept.parts, [name]: next } };
      // A tab that is behind the table leaves a later decision's draft alone.
      return kept && kept.seq > seq ? kept : { seq, decision, parts: { [name]: next } };
    });
  return [isValid(value) ? value : undefined, set];
}

/** Checks a draft that is a list of ids. */
export const isIdList = <Id extends string>(value: unknown): value is Id[] =>
  Array.isArray(value) && value.every((id) => typeof id === "string");
