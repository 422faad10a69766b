import "./coach.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { askForHints } from "../../api/tables";
import type { Offer, Schemas, Table } from "../../api/types";
import type { GameModule } from "../../kit/game";
import { t as kit } from "../../kit/i18n/messages";
import { Icon, icons } from "../../kit/ui/icon";
import { showFailure } from "../../shell/notice";
import { t } from "./messages";
import { type Hint, HintCard, hintsOf } from "./suggestion";

interface Hinting {
  shown: boolean;
  /** Empty while the coach thinks. */
  hints: Hint[];
  toggle(): void;
}

/** Asks for hints, which last as long as the decision that they answer. */
export function useHints(table: Table, decision: string | undefined, game: GameModule, names: string[]): Hinting {
  const [asked, setAsked] = useState<{ decision: string; found?: Schemas["Suggestion"][] }>();
  const shown = decision !== undefined && asked?.decision === decision;
  const ask = async (decision: string) => {
    const request = { decision };
    setAsked(request);
    const found = await askForHints(table.id, table.seat).then(({ suggestions }) => suggestions, showFailure);
    setAsked((latest) => (latest !== request ? latest : found ? { decision, found } : undefined));
  };
  const hints = hintsOf((shown && asked.found) || [], game, table.view, names);
  return { shown, hints, toggle: () => (shown || decision === undefined ? setAsked(undefined) : ask(decision)) };
}

interface HintButtonProps {
  hinting: Pick<Hinting, "shown" | "toggle">;
  enabled: boolean;
  label?: string;
}

export function HintButton({ hinting, enabled, label = t("hint") }: HintButtonProps): VNode {
  return (
    <button
      type="button"
      class="tool tool-hint"
      aria-label={label}
      aria-expanded={hinting.shown}
      disabled={!enabled}
      onClick={hinting.toggle}
    >
      <Icon path={icons.hint} />
      <span>{label}</span>
    </button>
  );
}

export function HintPanel({ hinting: { hints, toggle }, play }: { hinting: Hinting; play: (offer: Offer) => void }): VNode {
  return (
    <section class="coach hints" aria-label={t("hint")} aria-live="polite">
      <header>
        <h2>{t(hints.length > 0 ? "hint.title" : "hint.thinking")}</h2>
        <button type="button" class="tool" aria-label={kit("close")} onClick={toggle}>
          <Icon path={icons.close} />
        </button>
      </header>
      <ol>
        {hints.map((hint) => (
          <li key={hint.rank}>
            <HintCard hint={hint} play={play} />
          </li>
        ))}
      </ol>
    </section>
  );
}
