import type { ComponentChildren, VNode } from "preact";
import type { Schemas } from "../../../api/types";
import { without } from "../../../kit/board/cards";
import { CardGrid, CardPicker, PadSection, type PickableCard, ScoreDetails } from "../../../kit/pad/controls";
import { t as kit } from "../../../kit/pad/messages";
import type { EditorProps } from "../../../kit/pad/tools";
import { Switch } from "../../../kit/ui/choice";
import { Icon, icons } from "../../../kit/ui/icon";
import { Stepper } from "../../../kit/ui/stepper";
import { nameOf, outcastOf } from "../catalog";
import { t as board } from "../messages/board";
import { t } from "../messages/pad";
import { cardNotes, outcastText } from "../pieces/card-text";
import { CardArt } from "../pieces/pieces";
import { type Hand, MOST, THEME } from "./hand";

type Detail = Schemas["AbyssPadDetail"];
type Props = EditorProps<Hand, Detail>;

/** The points that one tap gives; a stepper goes on from there. */
const USUAL_POINTS = Array.from({ length: 10 }, (_, i) => i + 1);

/** For cards that are not in the owner’s box. */
function ByPoints({ hand: { outcasts, outcastBonus }, change }: Props): VNode {
  return (
    <>
      <p class="pad-section-note">{t("outcast.points")}</p>
      <CardGrid class="ab-worths" label={t("outcast.points")}>
        {USUAL_POINTS.map((n) => (
          <button
            key={n}
            type="button"
            class="button"
            aria-label={t("outcast.add", { n })}
            onClick={() => change({ outcasts: [...outcasts, n] })}
          >
            {n}
          </button>
        ))}
      </CardGrid>
      {outcasts.map((points, i) => (
        <div key={i} class="ab-outcast-entry">
          <button
            type="button"
            class="button"
            aria-label={kit("remove", { what: t("outcast", { n: i + 1 }) })}
            onClick={() => change({ outcasts: outcasts.toSpliced(i, 1), outcastBonus: outcasts.length > 1 ? outcastBonus : 0 })}
          >
            <Icon path={icons.close} />
          </button>
          <Stepper
            label={t("outcast", { n: i + 1 })}
            value={points}
            most={MOST}
            onChange={(n) => change({ outcasts: outcasts.with(i, n) })}
          />
        </div>
      ))}
      {outcasts.length > 0 && (
        <Stepper label={t("outcast.bonus")} value={outcastBonus} most={MOST} onChange={(n) => change({ outcastBonus: n })} />
      )}
    </>
  );
}

/** A player’s outcasts: the cards of the owner’s box, and by their points those that it lacks. */
export function Outcasts(props: Props): VNode {
  const { hand, hands, detail, blankDetail, change } = props;
  const box = { outcasts: (detail ?? blankDetail)?.outcasts ?? [] };
  const own = box.outcasts.filter(({ house }) => !house);
  const cards: PickableCard<string>[] = own.map((face) => ({
    id: face.card.id,
    name: nameOf(face.card),
    names: Object.values(face.card.name),
    notes: cardNotes(box, face.card.id),
    art: <CardArt face={face.card} text={outcastText(face)} />,
  }));
  // A card that has left the box since it was tapped in can still be taken out.
  for (const id of hand.named.filter((named) => !cards.some((card) => card.id === named))) {
    const house = outcastOf(box, id);
    const name = house ? nameOf(house.card) : t(box.outcasts.length > 0 ? "outcast.gone" : "outcast.unnamed");
    cards.push({ id, name, names: [], notes: [], art: <small>{name}</small> });
  }
  const byPoints = <ByPoints {...props} />;
  if (cards.length === 0) return <PadSection title={board("part.outcasts")}>{byPoints}</PadSection>;
  return (
    <CardPicker
      title={board("part.outcasts")}
      theme={THEME}
      shape="ab-card-picks"
      cards={cards}
      held={hand.named}
      taken={hands.flatMap((other) => (other === hand ? [] : other.named))}
      onChange={(named) => change({ named, spent: hand.spent.filter((id) => named.includes(id)) })}
    >
      {own
        .filter(({ card, power }) => power === "bonus" && hand.named.includes(card.id))
        .map(({ card }) => (
          <Switch
            key={card.id}
            caption={{ title: t("outcast.free", { name: nameOf(card) }), note: t("outcast.free.note") }}
            on={!hand.spent.includes(card.id)}
            onChange={(free) => change({ spent: free ? without(hand.spent, [card.id]) : [...hand.spent, card.id] })}
          />
        ))}
      {byPoints}
    </CardPicker>
  );
}

export function explainOutcasts(hand: Hand, detail: Detail): ComponentChildren {
  const cards = hand.named.flatMap((id) => outcastOf(detail, id)?.card ?? []);
  const items = cards.map((card): [string, number] => [nameOf(card), card.points]);
  for (const points of hand.outcasts) items.push([t("outcast.unnamed"), points]);
  const bonus = hand.outcastBonus + detail.outcast_bonus;
  if (bonus > 0) items.push([t("outcast.bonus"), bonus]);
  return <ScoreDetails items={items} />;
}
