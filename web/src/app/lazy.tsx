import type { VNode } from "preact";
import { Pending, useLoaded } from "./loading";

/** A page whose code is fetched when it is first opened. */
export function lazyPage<Props extends object>(load: () => Promise<(props: Props) => VNode>): (props: Props) => VNode {
  return (props) => {
    const { value: Loaded, error } = useLoaded(load, []);
    return Loaded ? <Loaded {...props} /> : <Pending error={error} />;
  };
}
