import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";

/** The page, and its query as it was on arrival. */
export const route = signal(new URL(location.href));
addEventListener("popstate", () => (route.value = new URL(location.href)));

export function navigate(to: string): void {
  history.pushState(null, "", to);
  route.value = new URL(location.href);
  scrollTo(0, 0);
}

interface LinkProps {
  to: string;
  class?: string;
  /** Names a link whose words a small screen may hide. */
  label?: string;
  children: ComponentChildren;
}

export function Link({ to, class: className, label, children }: LinkProps): VNode {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  };
  return (
    <a href={to} class={className} aria-label={label} onClick={follow}>
      {children}
    </a>
  );
}
