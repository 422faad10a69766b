// The three addresses of the analysis board. Each query may name a `step`, a point of `view` and a `mover`.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSite } from "../../api/address";
import { Refusal } from "../../api/refusal";
import { loadGame } from "../../shell/load-game";
import { Pending, useLoaded } from "../../shell/loading";
import { Analysis } from "./analysis";
import { cursorIn } from "./cursor";
import { Draft } from "./draft";
import { isSeq } from "./edits";
import { studyFailureText } from "./failure";
import { AnalysisScreen } from "./screen";
import { ofCode, ofStored, ofTable, type Source } from "./source";

interface PageProps {
  id: string;
  query: URLSearchParams;
}

export function TableAnalysisPage({ id, query }: PageProps): VNode {
  const step = Number(query.get("step"));
  return <Loader key={String(query)} query={query} load={() => ofTable(id, isSeq(step) ? step : 0)} />;
}

export function StudyPage({ id, query }: PageProps): VNode {
  return <Loader key={String(query)} query={query} load={() => ofStored(id)} />;
}

/** A study that its link holds. A site's whole address is in the fragment, so there the code is in the query. */
export function SharedStudyPage({ query }: Pick<PageProps, "query">): VNode {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const follow = () => setFragment(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  // A pasted link may end with the punctuation of the sentence that it came in.
  const code = (isSite ? query.get("code") : fragment)?.match(/[\w-]+/)?.[0] ?? "";
  return <Loader key={`${query} ${code}`} query={query} load={() => ofCode(code)} />;
}

function Loader({ query, load }: { query: URLSearchParams; load(): Promise<Source> }): VNode {
  const { value, error } = useLoaded(async () => {
    const draft = new Draft(await load());
    const [game] = await Promise.all([loadGame(draft.tree.study.game, draft.source.host), draft.catchUp()]);
    return { game, analysis: await Analysis.open(draft, game.module, cursorIn(draft.tree, query)) };
  }, []);
  if (value) return <AnalysisScreen {...value} />;
  return <Pending error={error} message={error instanceof Refusal ? studyFailureText(error) : undefined} />;
}
