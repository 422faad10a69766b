import "./court.css";
import type { VNode } from "preact";
import { Gain, pointsNote } from "../../kit/panel";
import { withVerb } from "../../kit/scene";
import { Spot } from "../../kit/spot";
import { cardNotes, guardNotes } from "./card-text";
import { cardFace, nameOf } from "./catalog";
import { signs } from "./emblems";
import { t } from "./messages";
import { Back, CourtCard, Guard } from "./pieces";
import { anchors, isPosting, offerOn, playing, useScene } from "./scene";

export function Court(): VNode {
  const scene = useScene();
  const { view } = scene;
  const decks = [
    { deck: "lords", n: view.lord_deck, path: signs.lord, tone: "deep" } as const,
    ...(view.outcasts.length > 0
      ? [{ deck: "outcasts", n: view.outcast_deck, path: signs.outcast, tone: "outcast" } as const]
      : []),
  ];
  return (
    <section class="panel ab-court" aria-label={t("court")}>
      <div class="ab-decks">
        <h2>{t("court")}</h2>
        {decks.map(({ deck, n, path, tone }) => (
          <Spot
            key={deck}
            label={t(`deck.${deck}`, { n })}
            notes={[t("plot.note")]}
            {...playing(scene, isPosting(scene) ? undefined : offerOn(scene, deck, "plot"))}
          >
            <Back path={path} tone={tone} anchor={anchors.cardDeck(deck === "outcasts")} />
            <span class="count">{n}</span>
          </Spot>
        ))}
      </div>
      {view.peeked.map(({ card, cost }) => card && <Courtier key={card} id={card} cost={cost} peeked />)}
      {view.court.map(({ card, cost }, slot) =>
        card ? <Courtier key={card} id={card} cost={cost} /> : <span key={slot} class="ab-empty" />,
      )}
    </section>
  );
}

function Courtier({ id, cost, peeked }: { id: string; cost: number; peeked?: boolean }): VNode {
  const scene = useScene();
  const { view, half, plans, setHalf } = scene;
  const posting = isPosting(scene);
  const recruit = posting ? undefined : withVerb(scene, "recruit").find(({ detail }) => detail.objects[0] === id);
  const plan = recruit && plans.find(({ detail }) => detail.objects[0] === id);
  const other = offerOn(scene, id, posting ? "reserve" : "choose");
  const chosen = half.paying?.card === id;
  const points = (plan ?? other)?.points;
  const open = () => setHalf(chosen ? undefined : { paying: { card: id, allies: plan?.detail.payment?.allies ?? [] } });
  const notes = [
    ...(peeked ? [t("peeked")] : []),
    ...cardNotes(view, id),
    t("cost.yours", { n: cost }),
    ...guardNotes(scene, id),
  ];
  return (
    <Spot
      label={nameOf(cardFace(view, id))}
      notes={points ? [...notes, pointsNote(points)] : notes}
      class={peeked ? "ab-peeked" : undefined}
      mark={id}
      selected={chosen || undefined}
      {...(recruit ? { onPick: open, move: recruit.move } : playing(scene, other))}
    >
      <CourtCard id={id} cost={cost} />
      {peeked && <span class="ab-ribbon">{t("peeked.short")}</span>}
      {points && !half.paying ? <Gain points={points} /> : null}
      <Guard on={id} />
    </Spot>
  );
}
