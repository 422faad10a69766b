import "./prompt.css";
import type { ComponentChildren, VNode } from "preact";
import type { Offer } from "../../api/types";
import type { BoardProps } from "../game";
import { t } from "../i18n/messages";
import { Icon, icons } from "../ui/icon";
import { Ranks, useRanks } from "./advice";
import { PlayerName } from "./player";

interface PromptProps {
  board: Pick<BoardProps, "seat" | "names" | "shared" | "headline" | "narration" | "controls">;
  sentence: string;
  /** The decision is the viewer's. */
  yours: boolean;
  /** A lasting fact that matters to the decision, such as the last round. */
  notice?: string;
  /** The answers that are not a thing on the board. */
  children: ComponentChildren;
}

/** The one sentence that says who is deciding what, and the buttons that go with it. */
export function Prompt({ board, sentence, yours, notice, children }: PromptProps): VNode {
  const { seat, names, shared, headline, narration, controls } = board;
  const asking = yours && !headline && !narration;
  return (
    <div class="prompt" data-yours={asking ? "" : undefined}>
      <p role="status">
        {notice && <span class="prompt-notice">{notice}</span>}{" "}
        {asking && shared && <PlayerName side={seat} name={`${names[seat]} ·`} />}{" "}
        {/* Screen readers have the narration from the log. */}
        {narration ? <span aria-hidden="true">{narration}</span> : <span class="prompt-sentence">{headline ?? sentence}</span>}
      </p>
      <div class="prompt-actions">
        {children}
        {controls}
      </div>
    </div>
  );
}

interface AnswerProps<Detail> {
  offer?: Offer<Detail>;
  label: string;
  /** It is the lesser of the answers. */
  quiet?: boolean;
  play(offer: Offer<Detail>): void;
}

/** A button that plays a move, for as long as that move is on offer. */
export function Answer<Detail>({ offer, label, quiet, play }: AnswerProps<Detail>): VNode | null {
  const ranks = useRanks(offer?.move);
  if (!offer) return null;
  return (
    <button
      type="button"
      class={quiet ? "button" : "button primary"}
      data-lit
      data-move={offer.move}
      title={offer.final ? t("final") : undefined}
      onClick={() => play(offer)}
    >
      {label} {offer.final && <Icon path={icons.final} class="final-mark" />}
      <Ranks ranks={ranks} />
    </button>
  );
}
