import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

/** Keeps the reader’s place in a list when items are added above it, which `firstItem` tells by changing. */
export function useScrollAnchor(list: RefObject<HTMLElement | null>, firstItem: unknown): void {
  // A memo runs while the page still shows the list as it was.
  const fromEnd = useMemo(() => list.current && list.current.scrollHeight - list.current.scrollTop, [firstItem]);
  useLayoutEffect(() => {
    if (fromEnd) list.current?.scrollTo({ top: list.current.scrollHeight - fromEnd });
  }, [firstItem]);
}
