import type { ComponentChildren, VNode } from "preact";
import type { GameEntry, GameModule } from "../../kit/game";
import { LargeButtonText } from "../../kit/ui/preset-text";
import { useLoaded } from "../../shell/loading";
import { t } from "../../shell/messages";
import { failureText } from "../../shell/notice";

interface RulesProps {
  game: GameModule;
  view?: unknown;
  /** Follows the game’s own “how to play”. */
  children?: ComponentChildren;
}

/** A game’s reference, which is fetched when it is first opened. */
export function Rules({ game, view, children }: RulesProps): VNode {
  const { value, error } = useLoaded(() => Promise.all([import("./rulebook"), game.reference()]), [game]);
  if (!value) return <p role="status">{error === undefined ? t("loading") : failureText(error)}</p>;
  const [{ Rulebook }, { reference }] = value;
  return <Rulebook reference={reference(view)}>{children}</Rulebook>;
}

/** Links to the tools that go with the rules, such as a sheet to print. */
export function RuleTools({ game }: { game: GameEntry }): VNode {
  const tools = game.tools?.filter(({ linkedFromRules }) => linkedFromRules) ?? [];
  return (
    <>
      {tools.map(({ id, icon, text }) => (
        <a key={id} href={`/beside/${game.id}/${id}`} class="button preset">
          <LargeButtonText icon={icon} {...text()} />
        </a>
      ))}
    </>
  );
}
