import "./coach.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { askForHints } from "../../api/tables";
import type { Offer, Schemas, Table } from "../../api/types";
import { type Advised, RankSign, rankName } from "../../kit/board/advice";
import type { GameModule } from "../../kit/game";
import { t as kit } from "../../kit/i18n/messages";
import { Icon, icons } from "../../kit/ui/icon";
import { showFailure } from "../../shell/notice";
import { advised, percent } from "./advise";
import { t } from "./messages";

const RANKS = [1, 2, 3] as const;

interface Hint extends Advised {
  offer: Offer;
  chance: number;
}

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
  const hints = RANKS.flatMap((rank, i) => {
    const suggestion = shown ? asked.found?.[i] : undefined;
    const last = suggestion?.parts.at(-1);
    if (!suggestion || !last) return [];
    const { move, parts, chance } = suggestion;
    const offer = { ...(parts.find(({ fatal }) => fatal) ?? last), move, final: last.final };
    return { ...advised(game, rank, parts, table.view, names), offer, chance };
  });
  return { shown, hints, toggle: () => (shown || decision === undefined ? setAsked(undefined) : ask(decision)) };
}

export function HintButton({ hinting, enabled }: { hinting: Hinting; enabled: boolean }): VNode {
  return (
    <button
      type="button"
      class="tool tool-hint"
      aria-label={t("hint")}
      aria-expanded={hinting.shown}
      disabled={!enabled}
      onClick={hinting.toggle}
    >
      <Icon path={icons.hint} />
      <span>{t("hint")}</span>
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
        {hints.map(({ rank, text, chance, offer }) => (
          <li key={rank}>
            <button type="button" class="advised" title={rankName(rank)} onClick={() => play(offer)}>
              <RankSign rank={rank} />
              <span>
                {text} {offer.final && <Icon path={icons.final} class="final-mark" />}
                <small>{t("hint.chance", { chance: percent(chance) })}</small>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
