import { useLocation } from "preact-iso/router";
import { isSite, ROOT } from "../api/address";

/** Goes to another page from code. A plain <a href> needs nothing: the router follows it. */
export function useNavigate(): (to: string) => void {
  const { route } = useLocation();
  return (to) => {
    route(to);
    scrollTo(0, 0);
  };
}

/** The page's path and query, which a site keeps in the fragment. */
export function pageAddress(): URL {
  return new URL(isSite ? `${location.origin}/${location.hash.replace(/^#\/*/, "")}` : location.href);
}

/** A page's whole address, to be sent to someone. A server's invitation knows better than the browser how others reach it. */
export function linkTo(path: string, invitation?: string): string {
  return isSite ? `${location.origin}${ROOT}#${path}` : new URL(path, invitation || location.origin).href;
}

/** Changes the address without leaving the page, so that a reload gives the same screen. */
export function replaceAddress(address: URL): void {
  history.replaceState(history.state, "", isSite ? `#${address.pathname}${address.search}` : address);
}
