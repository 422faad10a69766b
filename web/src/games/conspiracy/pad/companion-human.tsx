import type { VNode } from "preact";
import { stacked, without } from "../../../kit/board/cards";
import { Spot } from "../../../kit/board/spot";
import { PadSection } from "../../../kit/pad/controls";
import { Choice, Switch } from "../../../kit/ui/choice";
import { Icon } from "../../../kit/ui/icon";
import { Stepper } from "../../../kit/ui/stepper";
import { catalog, lordName, opponentName } from "../catalog";
import { t as board } from "../messages/board";
import { t as cardText } from "../messages/card";
import { t } from "../messages/tool";
import { guildSymbols, signs } from "../pieces/emblems";
import { LordCard, Pearl } from "../pieces/lord-card";
import { HUMAN, LEGEND, type Lord, type View } from "../types";
import { inSight, type Props } from "./companion-opponent";
import { Palette } from "./palette";

const pearlsInBox = () =>
  catalog.lords.reduce((sum, { pearls, copies }) => sum + pearls * copies, 0) +
  catalog.locations.reduce((sum, { pearls }) => sum + pearls, 0);

/** What follows a word in each of some notes. */
const notedAfter = (word: string, notes: string[]): string[] =>
  notes.flatMap((entry) => (entry.startsWith(`${word} `) ? entry.slice(word.length + 1) : []));

/** A pile without the lords that the pending notes take out, so that none can be taken out twice. */
function pileAfter(notes: string[], { colour, pile }: View["guilds"][number]): Lord[] {
  if (notedAfter("clear", notes).some((cleared) => cleared === colour || cleared === "all")) return [];
  const removed = notedAfter("remove", notes).flatMap((id) => pile.find((lord) => lord === id) ?? []);
  return without(pile, removed);
}

function Piles({ standing: { view }, note, pending }: Props): VNode {
  const piles = view.guilds.map((guild) => ({ colour: guild.colour, pile: pileAfter(pending, guild) }));
  return (
    <div class="companion-piles">
      {piles.map(({ colour, pile }) => (
        <div key={colour} class={`guild-${colour}`}>
          {stacked(pile).map(([lord, copies]) => (
            <Spot key={lord} noHoverTip label={t("pile.remove", { lord: lordName(lord) })} onPick={() => note(`remove ${lord}`)}>
              <LordCard lord={lord} copies={copies} />
            </Spot>
          ))}
          {pile.length === 0 ? (
            <span class="companion-no-pile">
              <Icon path={guildSymbols[colour]} />
            </span>
          ) : (
            <button
              type="button"
              class="button"
              aria-label={t("pile.take.label", { guild: cardText(`guild.${colour}`) })}
              onClick={() => note(`clear ${colour}`)}
            >
              {t("pile.take")}
            </button>
          )}
        </div>
      ))}
    </div>
  );
}

/** All that the human’s own turn can change for the opponent. */
export function HumanTurn(props: Props): VNode {
  const { standing, note, answerWith, pending, busy } = props;
  const { view } = standing;
  const noted = (word: string) => notedAfter(word, pending).at(-1);
  const pearls = Number(noted("pearls") ?? view.chambers[HUMAN]?.pearls ?? 0);
  const forcing = Number(noted("force") ?? standing.forcing);
  const full = noted("full") ? noted("full") === "yes" : standing.human_full;
  const added = notedAfter("add", pending).flatMap((lord) => catalog.lords.find(({ id }) => id === lord)?.id ?? []);
  const last = view.ender === LEGEND;
  return (
    <>
      {view.force?.owner === LEGEND && <p class="companion-alert">{t("alert.forced")}</p>}
      {last && <p class="companion-alert">{t("alert.last")}</p>}
      <div class="chamber-entry" inert={busy}>
        <PadSection title={t("palette")} note={t("palette.note")}>
          <Palette
            inSight={[...inSight(view), ...added]}
            label={(lord) => t("pile.add", { lord })}
            onPick={(lord) => note(`add ${lord}`)}
          />
        </PadSection>
        <div>
          <PadSection title={board("piles")} note={t("piles.note")}>
            <Piles {...props} />
            {view.guilds.some(({ pile }) => pile.length > 0) && (
              <button type="button" class="button" onClick={() => note("clear all")}>
                {t("piles.clear")}
              </button>
            )}
          </PadSection>
          <PadSection title={t("mine")}>
            <Stepper label={t("mine.pearls")} value={pearls} most={pearlsInBox()} onChange={(n) => note(`pearls ${n}`, "pearls")}>
              <Pearl /> {t("mine.pearls")}
              {view.pearl_master === HUMAN && (
                <small>
                  <Icon path={signs.pearlMaster} /> {board("part.pearl_master")}
                </small>
              )}
            </Stepper>
            {!last && (
              <>
                <Choice
                  caption={{ title: t("mine.force") }}
                  values={[0, 1, 2]}
                  value={forcing}
                  text={(draw) => ({ title: draw === 0 ? t("mine.force.no") : String(draw) })}
                  onChange={(draw) => note(`force ${draw}`, "force")}
                />
                <Switch
                  caption={{ title: t("mine.full") }}
                  on={full}
                  onChange={(on) => note(`full ${on ? "yes" : "no"}`, "full")}
                />
              </>
            )}
            <p class="pad-section-note">{t("mine.replay")}</p>
          </PadSection>
        </div>
      </div>
      <button
        type="button"
        class="button primary companion-play"
        aria-disabled={busy}
        onClick={() => {
          answerWith("play");
          scrollTo(0, 0);
        }}
      >
        {last || !view.solo ? t("play.last") : t("play", { name: opponentName(view.solo.opponent) })}
      </button>
    </>
  );
}
