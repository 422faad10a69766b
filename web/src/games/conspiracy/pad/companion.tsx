import type { VNode } from "preact";
import { Spot } from "../../../kit/board/spot";
import type { Companion } from "../../../kit/pad/tools";
import { Icon } from "../../../kit/ui/icon";
import { catalog, lordName, opponentName } from "../catalog";
import { t as cardText } from "../messages/card";
import { t } from "../messages/tool";
import { conditionSigns, opponentEmblems } from "../pieces/emblems";
import { LordCard, LordChip } from "../pieces/lord-card";
import { type GameEvent, HUMAN, LEGEND, type Standing } from "../types";
import { HumanTurn } from "./companion-human";
import { inSight, OpponentSide, type Props } from "./companion-opponent";
import { EarlierTurns, TurnReport } from "./companion-turns";
import { blankHand, type Hand } from "./hand";
import { pad } from "./pad";
import { Palette } from "./palette";

function Opening({ begin }: { begin(entry: string): void }): VNode {
  const { opponents } = catalog;
  return (
    <>
      <h2 class="companion-ask">{t("opening")}</h2>
      <p class="pad-section-note">{t("opening.note")}</p>
      <div class="opponent-choice">
        {opponents.map(({ id, colour, conditions, bonus, power }) => (
          <button key={id} type="button" class={`opponent guild-${colour}`} onClick={() => begin(`opponent ${id}`)}>
            <span class="opponent-portrait jewel">
              <Icon path={opponentEmblems[id]} />
            </span>
            <b>{opponentName(id)}</b>
            <span>
              {conditions.map((condition) => (
                <span key={condition}>
                  <Icon path={conditionSigns[condition]} /> {cardText(`condition.${condition}`)}{" "}
                </span>
              ))}
            </span>
            <small>
              {cardText(`bonus.${bonus}`)} {cardText(`power.${power}`)}
            </small>
          </button>
        ))}
      </div>
      <button
        type="button"
        class="button"
        onClick={() => begin(`opponent ${opponents[Math.floor(Math.random() * opponents.length)]?.id}`)}
      >
        {t("opening.random")}
      </button>
    </>
  );
}

function question({ view, awaited }: Standing): string {
  if (awaited === "draw" && view.drawn_lords.length > 0) return t("ask.draw.second");
  if (awaited) return t(`ask.${awaited}`);
  const key = `ask.${view.decision}`;
  return t.has(key) ? t(key, { n: view.chambers[LEGEND]?.total ?? 0 }) : t("ask.turn");
}

function Choices({ standing, answerWith, busy }: Props): VNode {
  return (
    <div class="companion-choices">
      {standing.choices.map(({ entry, lords, suggested }) => (
        <Spot
          key={entry}
          noHoverTip
          label={lords.map(lordName).join(", ")}
          notes={suggested ? [t("suggested")] : []}
          onPick={busy ? undefined : () => answerWith(entry)}
        >
          <span>
            {lords.map((lord, i) => (
              <LordCard key={i} lord={lord} />
            ))}
          </span>
          {suggested && <small>{t("suggested")}</small>}
        </Spot>
      ))}
    </div>
  );
}

function opponentsHand({ view }: Standing): Hand {
  const slots = view.chambers[LEGEND]?.slots ?? [];
  return {
    ...blankHand(),
    opponent: view.solo?.opponent,
    lords: slots.map(({ lord }) => lord),
    faceDown: slots.filter((slot) => slot.face_down).length,
    master: view.pearl_master === LEGEND,
  };
}

function Table(props: Props): VNode {
  const { standing, turns, answerWith, busy, score, controls } = props;
  const { view, awaited } = standing;
  const latest = turns.at(-1);
  return (
    <div class="companion-table">
      <div>
        {latest && latest.events.length > 1 && (
          <section class="bay companion-told" aria-label={t("latest")} aria-live="polite">
            <h2>
              {t("latest")} · {t("turn", { n: turns.length })}
            </h2>
            <TurnReport view={view} events={latest.events} />
          </section>
        )}
        <h2 class="companion-ask" aria-live="polite">
          {question(standing)}
        </h2>
        {awaited ? (
          <>
            {view.drawn_lords.length > 0 && (
              <p class="companion-drawn">
                {t("drawn")}{" "}
                {view.drawn_lords.map((lord, i) => (
                  <LordChip key={i} lord={lord} />
                ))}
              </p>
            )}
            <Palette inSight={inSight(view)} onPick={busy ? undefined : (lord) => answerWith(`card ${lord}`)} />
          </>
        ) : view.decision === "over" ? (
          <button
            type="button"
            class="button primary"
            onClick={() => score({ master: view.pearl_master === HUMAN }, opponentsHand(standing))}
          >
            {t("score")}
          </button>
        ) : view.turn === LEGEND ? (
          <Choices {...props} />
        ) : (
          <HumanTurn {...props} />
        )}
        {controls}
      </div>
      <div>
        <OpponentSide {...props} />
        <EarlierTurns {...props} />
      </div>
    </div>
  );
}

export const companion: Companion<Standing, GameEvent> = { theme: pad.theme, pad, Opening, Table };
