import { useLocation } from "preact-iso/router";

/** Goes to another page from code. A plain <a href> needs nothing: the router follows it. */
export function useNavigate(): (to: string) => void {
  const { route } = useLocation();
  return (to) => {
    route(to);
    scrollTo(0, 0);
  };
}
