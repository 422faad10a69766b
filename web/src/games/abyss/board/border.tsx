import "./border.css";
import type { VNode } from "preact";
import { Spot } from "../../../kit/board/spot";
import { listOf } from "../../../kit/i18n/i18n";
import { Icon } from "../../../kit/ui/icon";
import { catalog, leviathanFace, leviathanNumber, nameOf } from "../catalog";
import { t } from "../messages/board";
import { t as cards } from "../messages/card";
import { leviathanEmblems, signs } from "../pieces/emblems";
import { RaceMark, Sign } from "../pieces/pieces";
import type { Leviathan } from "../types";
import { anchors, foeOf, offerOn, playing, useBoard } from "./context";

/** The nine spaces of Leviathan's border. */
export function Border(): VNode | null {
  const board = useBoard();
  const { border, tokens } = board.view;
  if (!border) return null;
  const notes = [t("border.note"), t("tokens.backs", tokens), ...(border.shortage ? [t("shortage")] : [])];
  return (
    <section class="panel ab-border" aria-label={t("border")}>
      {border.incoming ? (
        <Beast id={border.incoming} />
      ) : (
        <Spot label={t("deck.leviathans", { n: border.deck })} notes={notes}>
          <span class="ab-back ab-monster" data-anchor="leviathan-deck">
            <Icon path={signs.leviathan} />
          </span>
          <span class="count">{border.deck}</span>
        </Spot>
      )}
      {catalog.spaces.map((space, i) => {
        const { leviathan, beaten } = border.spaces[i] ?? {};
        return leviathan ? (
          <Beast key={space} id={leviathan} beaten={beaten} space={space} />
        ) : (
          <Spot
            key={space}
            label={t("border.space", { space })}
            class="ab-lair"
            {...playing(board, offerOn(board, space, "breed"))}
          >
            <span class="ab-empty">{space}</span>
          </Spot>
        );
      })}
    </section>
  );
}

interface BeastProps {
  id: Leviathan;
  beaten?: number;
  space?: string;
}

function Beast({ id, beaten = 0, space }: BeastProps): VNode {
  const board = useBoard();
  const face = leviathanFace(id);
  const chosen = foeOf(board) === id;
  const aim =
    offerOn(board, id, "attack") && !chosen
      ? { onPick: () => board.setSelection({ foe: id }) }
      : playing(board, offerOn(board, id, "wound"));
  return (
    <Spot
      label={nameOf(face)}
      notes={beastNotes(id, beaten)}
      class="ab-occupied"
      selected={chosen || undefined}
      {...aim}
      mark={id}
    >
      <BeastArt id={id} beaten={beaten} space={space} />
    </Spot>
  );
}

export function beastNotes(id: Leviathan, beaten = 0): string[] {
  const { races, resistances, rewards, penalty, count } = leviathanFace(id);
  return [
    cards("leviathan.races", { races: listOf(races.map((race) => cards(`race.${race}`))) }),
    ...resistances.map((resistance, i) => cards("leviathan.step", { step: i + 1, resistance, n: rewards[i] ?? 0 })).slice(beaten),
    cards("leviathan.penalty", { penalty, n: count }),
  ];
}

export function BeastArt({ id, beaten = 0, space }: BeastProps): VNode {
  const { races, resistances, penalty, count } = leviathanFace(id);
  return (
    <span class="ab-beast ab-glow ab-monster" data-anchor={anchors.card(id)}>
      <i aria-hidden="true">{t("leviathan.number", { n: leviathanNumber(id) })}</i>
      <Icon path={leviathanEmblems[penalty]} class="ab-emblem" />
      <span>
        <small>{space}</small>
        {races.map((race) => (
          <RaceMark key={race} race={race} />
        ))}
      </span>
      <span class="ab-health">
        {resistances.map((resistance, i) => (
          <b key={i} data-beaten={i < beaten ? "" : undefined}>
            {resistance}
          </b>
        ))}
      </span>
      <span>
        −{count}
        {penalty === "wounds" || penalty === "pearls" ? (
          <Sign of={penalty} />
        ) : (
          <Icon path={penalty === "lord" ? signs.lord : signs.hand} />
        )}
      </span>
    </span>
  );
}
