import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { Pending, useLoaded } from "./loading";
import { t } from "./messages";

export function NotFound(): VNode {
  return <Pending message={t("error.no-page")} />;
}

/**
 * A page whose code is fetched when it is first opened. Its props are the parameters of its route, and the query. The router's
 * own `lazy` is not used, because it can neither report a failed fetch nor try it again.
 */
export function lazyPage<Props extends object>(load: () => Promise<(props: Props) => VNode>): () => VNode {
  let loaded: ((props: Props) => VNode) | undefined; // kept, so that a second visit shows no blank frame first
  return () => {
    const { path, params, query } = useRoute();
    const { value: Page = loaded, error } = useLoaded(load, []);
    loaded = Page;
    const [bug] = useErrorBoundary((thrown) => reportError(thrown));
    if (!Page || bug) return <Pending error={bug ?? error} />;
    // A pasted link may end with the punctuation of the sentence that it came in.
    const ids = Object.entries(params).map(([name, value]) => [name, value?.match(/^[a-z0-9-]+/)?.[0] ?? value]);
    return <Page key={path} {...Object.fromEntries(ids)} query={new URLSearchParams(query)} />;
  };
}
