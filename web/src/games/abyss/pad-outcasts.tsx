import type { ComponentChildren, VNode } from "preact";
import type { Schemas } from "../../api/types";
import { without } from "../../kit/cards";
import { Switch } from "../../kit/choice";
import { Icon, icons } from "../../kit/icon";
import { Stepper } from "../../kit/stepper";
import { t as kit } from "../../kit/tool-messages";
import { Bay, CardGrid, Holding, Terms, type Ware } from "../../kit/tool-parts";
import type { EditorProps } from "../../kit/tools";
import { cardNotes, outcastText } from "./card-text";
import { nameOf, outcastOf } from "./catalog";
import { t as board } from "./messages";
import { type Hand, MOST, WORLD } from "./pad-hand";
import { t } from "./pad-messages";
import { CardArt } from "./pieces";

type Detail = Schemas["AbyssPadDetail"];
type Props = EditorProps<Hand, Detail>;

/** The points that one tap gives; a stepper goes on from there. */
const USUAL_POINTS = Array.from({ length: 10 }, (_, i) => i + 1);

/** For cards that are not in the owner’s box. */
function ByPoints({ hand: { outcasts, outcastBonus }, change }: Props): VNode {
  return (
    <>
      <p class="bay-note">{t("outcast.points")}</p>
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
  const { hand, hands, detail, change } = props;
  const box = { outcasts: detail?.outcasts ?? [] };
  const own = box.outcasts.filter(({ house }) => !house);
  const wares: Ware<string>[] = own.map((face) => ({
    id: face.card.id,
    name: nameOf(face.card),
    names: Object.values(face.card.name),
    notes: cardNotes(box, face.card.id),
    art: <CardArt face={face.card} text={outcastText(face)} />,
  }));
  // A card that has left the box since it was tapped in can still be taken out.
  for (const id of hand.named)
    if (!wares.some((ware) => ware.id === id)) wares.push({ id, name: id, names: [], notes: [], art: <small>{id}</small> });
  const byPoints = (own.length < box.outcasts.length || own.length === 0 || hand.outcasts.length > 0) && <ByPoints {...props} />;
  if (wares.length === 0) return <Bay title={board("part.outcasts")}>{byPoints}</Bay>;
  return (
    <Holding
      title={board("part.outcasts")}
      world={WORLD}
      shape="ab-card-wares"
      wares={wares}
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
    </Holding>
  );
}

export function explainOutcasts(hand: Hand, detail: Detail): ComponentChildren {
  const cards = hand.named.flatMap((id) => outcastOf(detail, id)?.card ?? []);
  const terms = cards.map((card): [string, number] => [nameOf(card), card.points]);
  for (const points of hand.outcasts) terms.push([t("outcast.unnamed"), points]);
  const bonus = hand.outcastBonus + detail.outcast_bonus;
  if (bonus > 0) terms.push([t("outcast.bonus"), bonus]);
  return <Terms terms={terms} />;
}
