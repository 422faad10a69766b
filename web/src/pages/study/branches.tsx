import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameModule } from "../../kit/game";
import { Confirm } from "../../kit/ui/confirm";
import { Dialog } from "../../kit/ui/dialog";
import { Icon, icons } from "../../kit/ui/icon";
import type { Analysis } from "./analysis";
import { t } from "./messages";
import type { Step, Tree } from "./tree";

interface TreeProps {
  tree: Tree;
  game: GameModule;
  names: string[];
  onOpen(step: Step): void;
}

/** How many steps into a line its first sentence is looked for. Choosing who acts, or a secret card, has none. */
const SENTENCE_REACH = 6;
const MAX_SENTENCES = 2;

/** Opens the line that starts at a step, and names it by its first sentences. */
export function BranchButton({ step, number, tree, game, names, onOpen }: TreeProps & { step: Step; number?: number }): VNode {
  const line = tree.lineFrom(step);
  const told = (at: Step) => at.events.map((event) => game.narrate(event.public, names)?.text).filter(Boolean);
  const steps = line.slice(0, SENTENCE_REACH).map(told);
  const sentences = steps.find(({ length }) => length > 0) ?? [t("branch.silent", { name: names[step.seat] ?? "" })];
  const open = (event: MouseEvent) => {
    event.stopPropagation(); // in the log, it lies within another step
    onOpen(step);
  };
  return (
    <button type="button" class="study-branch" onClick={open}>
      <Icon path={step.played ? icons.table : icons.branch} />
      <span>
        {sentences.slice(0, MAX_SENTENCES).map((sentence) => [sentence, " "])}
        <small>
          {number !== undefined && `${t("move", { n: number })} · `}
          {step.played ? t("branch.played") : t("branch.length", { n: line.length })}
        </small>
      </span>
    </button>
  );
}

/** The notes along a line and the branches that leave it, each with its own. `number` is that of the line's first move. */
function Outline({
  first,
  number,
  current,
  ...props
}: TreeProps & { first: Step; number: number; current?: Step }): VNode | null {
  const { tree, onOpen } = props;
  const items = tree.lineFrom(first).flatMap((step, i) => [
    ...(i === 0 ? [] : tree.alternatives(step)).map((other) => (
      <li key={other.id} aria-current={other === current ? "true" : undefined}>
        <BranchButton step={other} number={number + i} {...props} />
        <Outline first={other} number={number + i} current={current} {...props} />
      </li>
    )),
    step.note && (
      <li key={step.id}>
        <button type="button" class="study-branch" onClick={() => onOpen(step)}>
          <Icon path={icons.chat} />
          <span>
            <q>{step.note}</q>
            <small>{t("move", { n: number + i })}</small>
          </span>
        </button>
      </li>
    ),
  ]);
  return items.some(Boolean) ? <ul class="study-outline">{items}</ul> : null;
}

interface BranchesProps extends Pick<TreeProps, "game" | "names"> {
  analysis: Analysis;
  onClose(): void;
}

export function Branches({ analysis, game, names, onClose }: BranchesProps): VNode {
  const [removing, setRemoving] = useState(false);
  const { draft, step } = analysis;
  const { tree } = draft;
  const path = new Set(tree.pathTo(step));
  const fork = tree.forkOf(step);
  const open = ({ id }: Step) => {
    analysis.goTo(id);
    onClose();
  };
  if (removing) {
    const remove = () => draft.edit({ kind: "remove", id: step.id });
    return (
      <Confirm title={t("remove")} action={t("delete")} onConfirm={remove} onClose={onClose}>
        {t("remove.warning")}
      </Confirm>
    );
  }
  const bare = tree.study.steps.every((at) => !at.note && tree.children(at).length < 2);
  return (
    <Dialog title={t("branches")} class="study-branches" onClose={onClose}>
      <div class="buttons">
        {fork && (
          <>
            <button
              type="button"
              class="button"
              onClick={() => open(tree.lineFrom(tree.start).findLast((at) => path.has(at)) ?? step)}
            >
              {t("branch.leave")}
            </button>
            <button type="button" class="button" onClick={() => draft.edit({ kind: "promote", id: step.id })}>
              {t("promote")}
            </button>
          </>
        )}
        {step.parent !== undefined && (
          <button type="button" class="button" onClick={() => setRemoving(true)}>
            {t("remove")}
          </button>
        )}
      </div>
      {bare && <p>{t("branches.none")}</p>}
      <Outline first={tree.start} number={0} current={fork} {...{ tree, game, names }} onOpen={open} />
      <p class="keyboard-help">{t("keys")}</p>
    </Dialog>
  );
}
