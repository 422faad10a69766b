// Where the page's address is kept. A plain file host serves only index.html, so on a site the address is in the fragment:
// /club/tablee/#/t/ID. Pages write plain addresses such as /t/ID on both hosts.
import { type ComponentChildren, options, type VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LocationProvider } from "preact-iso/router";
import { isSite } from "../api/address";
import { pageAddress } from "./navigation";

/** The links that lead to pages. Downloads are left to the browser. */
const PAGE_LINKS = /^\/(?!(api|assets)\/)/;

/** Rewrites links as they are drawn rather than as they are clicked, so that they also work in a new tab. */
function putLinksInFragment(): void {
  const next = options.vnode;
  options.vnode = (vnode: VNode<{ href?: unknown }>) => {
    const { href } = vnode.props;
    if (vnode.type === "a" && typeof href === "string" && PAGE_LINKS.test(href)) vnode.props.href = `#${href}`;
    next?.(vnode);
  };
}

if (isSite) putLinksInFragment();

function FragmentLocation({ children }: { children: ComponentChildren }): VNode {
  const [url, setUrl] = useState(() => pageAddress().href);
  const follow = () => setUrl(pageAddress().href);
  useLayoutEffect(() => {
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const value = useMemo(() => {
    const { pathname, searchParams } = new URL(url);
    const route = (to: string) => {
      history.pushState(null, "", `#${to}`);
      follow();
    };
    // The router decodes the path, and throws on a broken escape.
    const path = pathname.replace(/%.*/, "");
    const [back, forward] = [() => history.back(), () => history.forward()];
    return { url, path, query: Object.fromEntries(searchParams), route, back, forward, wasPush: true };
  }, [url]);
  return <LocationProvider.ctx.Provider value={value}>{children}</LocationProvider.ctx.Provider>;
}

export function Location({ children }: { children: ComponentChildren }): VNode {
  return isSite ? (
    <FragmentLocation>{children}</FragmentLocation>
  ) : (
    <LocationProvider scope={PAGE_LINKS}>{children}</LocationProvider>
  );
}
