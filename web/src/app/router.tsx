import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";

export const path = signal(location.pathname);
addEventListener("popstate", () => (path.value = location.pathname));

export function navigate(to: string): void {
  history.pushState(null, "", to);
  path.value = to;
  scrollTo(0, 0);
}

export function Link({ to, class: className, children }: { to: string; class?: string; children: ComponentChildren }): VNode {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  };
  return (
    <a href={to} class={className} onClick={follow}>
      {children}
    </a>
  );
}
