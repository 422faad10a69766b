import "./track.css";
import type { VNode } from "preact";
import { withVerb } from "../../../kit/board/context";
import { Spot } from "../../../kit/board/spot";
import { Icon } from "../../../kit/ui/icon";
import { REVEALED } from "../advise";
import { allyFace, catalog } from "../catalog";
import { t } from "../messages/board";
import { allyName, allyNotes, rewardText } from "../pieces/card-text";
import { signs } from "../pieces/emblems";
import { AllyCard, Back, Sign } from "../pieces/pieces";
import { anchors, playing, useBoard } from "./context";

const SPACES = [1, 2, 3, 4, 5];
const THREATS = [1, 2, 3, 4, 5, 6];

/** The exploration deck, the track and the discard. */
export function Track(): VNode {
  const board = useBoard();
  const { view, selection } = board;
  const [reveal] = selection.paying || selection.posting ? [] : withVerb(board, "explore", "continue");
  const [grab] = withVerb(board, "take", "buy", "fight");
  // While a step is animated, the question is still the one about the card before.
  const sold = board.events.findLast(({ type }) => type === "card-revealed" || type === "ally-bought")?.type === "ally-bought";
  const onSale = view.question?.step === "offer" && !sold;
  return (
    <section class="panel ab-track">
      <header>
        <h2>{t("track")}</h2>
        <Threat />
      </header>
      <div class="ab-row">
        <Spot
          label={t("deck", { n: view.deck })}
          notes={[t("deck.note")]}
          {...playing(board, reveal)}
          move={reveal?.move === "explore" ? "explore" : undefined}
        >
          <Back path={signs.explore} tone="deep" anchor={anchors.deck} />
          <span class="count">{view.deck}</span>
        </Spot>
        {SPACES.map((space) => {
          const ally = view.track[space - 1];
          const latest = space === view.track.length;
          return ally ? (
            <Spot
              key={space}
              label={allyName(ally)}
              notes={allyNotes(ally)}
              class={latest ? "ab-latest" : "ab-passed"}
              {...playing(board, latest ? grab : undefined)}
              move={undefined}
              mark={latest ? REVEALED : undefined}
            >
              <AllyCard ally={ally} anchor={anchors.space(space)} />
              {latest && onSale && allyFace(ally).race && (
                <span class="gain">
                  {view.price} <Sign of="pearls" />
                </span>
              )}
            </Spot>
          ) : (
            <Spot key={space} label={t("space", { n: space })} notes={[t(space === SPACES.length ? "space.last" : "space.note")]}>
              <span class="ab-empty">
                {space === SPACES.length ? (
                  <span>
                    +<Sign of="pearls" />
                  </span>
                ) : (
                  space
                )}
              </span>
            </Spot>
          );
        })}
        <Spot label={t("discard", { n: view.discard })} class="ab-passed">
          <span class="ab-empty" data-anchor={anchors.discard}>
            <Icon path={signs.discard} />
          </span>
          <span class="count">{view.discard}</span>
        </Spot>
      </div>
    </section>
  );
}

function Threat(): VNode {
  const { view } = useBoard();
  const rewardsAt = (threat: number) =>
    catalog.rewards
      .filter((reward) => reward.threat === threat)
      .map(({ id }) => rewardText(id))
      .join(" / ");
  return (
    <>
      <Spot label={t("price", { n: view.price })} notes={[t("price.note")]} class="ab-gauge">
        {t("price.short")} <b>{view.price}</b> <Sign of="pearls" />
      </Spot>
      {view.threat > 0 && (
        <Spot
          label={t("threat", { n: view.threat })}
          notes={[...THREATS.map((n) => `${n} · ${rewardsAt(n)}`), t("tokens.left", { n: view.tokens.base })]}
          class="ab-gauge"
        >
          <Icon path={signs.monster} />
          {THREATS.map((n) => (
            <i key={n} data-on={n <= view.threat ? "" : undefined}>
              {n === view.threat && n}
            </i>
          ))}
        </Spot>
      )}
    </>
  );
}
