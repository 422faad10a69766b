import type { VNode } from "preact";
import { Pending, useLoaded } from "./loading";

/** A page whose code is fetched when it is first opened. */
export function lazyPage<Props extends object>(load: () => Promise<(props: Props) => VNode>): (props: Props) => VNode {
  let kept: ((props: Props) => VNode) | undefined; // so that a second visit shows no blank frame first
  return (props) => {
    const { value: Loaded = kept, error } = useLoaded(load, []);
    kept = Loaded;
    return Loaded ? <Loaded {...props} /> : <Pending error={error} />;
  };
}
