import "./pad.css";
import type { ComponentChildren, VNode } from "preact";
import type { Schemas } from "../../../api/types";
import { byId, stacked, without } from "../../../kit/board/cards";
import { Spot } from "../../../kit/board/spot";
import { captionsOf } from "../../../kit/i18n/i18n";
import { CardGrid, CardPicker, PadSection, ScoreDetails } from "../../../kit/pad/controls";
import { t as kit } from "../../../kit/pad/messages";
import type { EditorProps, Pad } from "../../../kit/pad/tools";
import { Switch } from "../../../kit/ui/choice";
import { Stepper } from "../../../kit/ui/stepper";
import { catalog, houseCards, locationFace, nameOf } from "../catalog";
import { t as board } from "../messages/board";
import { t as cards } from "../messages/card";
import { t } from "../messages/pad";
import { allyName, cardNotes, locationText, powerText, tileNotes } from "../pieces/card-text";
import { AllyCard, CardArt, RaceMark, Sign, TileFace, TokenFace } from "../pieces/pieces";
import type { Ally, CardFace } from "../types";
import { blankHand, type Hand, isHand, MOST, THEME, write } from "./hand";
import { explainOutcasts, Outcasts } from "./outcasts";

type Detail = Schemas["AbyssPadDetail"];
type Props = EditorProps<Hand, Detail>;

/** Ignores the leading article, as someone looking for a tile would. */
const byName = (a: Pick<CardFace, "name">, b: Pick<CardFace, "name">): number => {
  const [first = "", second = ""] = [a, b].map((face) => nameOf(face).replace(/^(the |les? |la |l['’])/i, ""));
  return first.localeCompare(second);
};

function Locations({ hand, hands, detail, change }: Props): VNode {
  return (
    <CardPicker
      title={board("part.locations")}
      theme={THEME}
      shape="ab-tile-picks"
      cards={catalog.locations.toSorted(byName).map((face) => {
        const tile = detail?.locations.find(({ location }) => location === face.id) ?? { location: face.id };
        return {
          id: face.id,
          name: nameOf(face),
          names: Object.values(face.name),
          notes: tileNotes(tile),
          art: <TileFace tile={tile} />,
        };
      })}
      held={hand.locations}
      taken={hands.flatMap((other) => (other === hand ? [] : other.locations))}
      onChange={(locations) => change({ locations })}
    >
      {hand.locations
        .filter((id) => locationFace(id).counts === "loot")
        .map((id) => {
          const found = hand.loot[id] ?? [];
          const toggle = (points: number) => (found.includes(points) ? without(found, [points]) : [...found, points]);
          return (
            <fieldset key={id} class="choice">
              <legend>{t("loot", { name: nameOf(locationFace(id)) })}</legend>
              <div>
                {catalog.loot.map(({ points }) => (
                  <label key={points}>
                    <input
                      type="checkbox"
                      checked={found.includes(points)}
                      onChange={() => change({ loot: { ...hand.loot, [id]: toggle(points) } })}
                    />
                    {points}
                  </label>
                ))}
              </div>
            </fieldset>
          );
        })}
    </CardPicker>
  );
}

/** The copies of an ally in the box, with those that an expansion marks with a bonus: the pad enters them all alike. */
function copiesOf(id: Ally): number {
  const { race, value } = byId(catalog.allies, id);
  return catalog.allies.reduce((sum, ally) => sum + (ally.race === race && ally.value === value ? ally.copies : 0), 0);
}

function Allies({ hand: { allies }, hands, change }: Props): VNode {
  const entered = stacked(hands.flatMap((other) => other.allies).toSorted());
  const tooMany = entered.filter(([id, n]) => allies.includes(id) && n > copiesOf(id));
  const federable = catalog.allies.filter(({ race, nebulis, bonus }) => race && nebulis === 0 && !bonus);
  return (
    <PadSection title={t("allies")} note={t("allies.note")}>
      <div class="ab-entry">
        <CardGrid class="ab-ally-grid" label={t("allies.box")}>
          {federable.map(({ id }) => (
            <Spot key={id} noHoverTip label={allyName(id)} onPick={() => change({ allies: [...allies, id] })}>
              <AllyCard ally={id} />
            </Spot>
          ))}
        </CardGrid>
        <div class="ab-ally-grid ab-tapped">
          {stacked(allies.toSorted()).map(([id, copies]) => (
            <Spot
              key={id}
              noHoverTip
              class="pick-held"
              label={kit("remove", { what: allyName(id) })}
              onPick={() => change({ allies: without(allies, [id]) })}
            >
              <AllyCard ally={id} />
              {copies > 1 && <b>×{copies}</b>}
            </Spot>
          ))}
          {allies.length === 0 && <p class="pad-section-note">{kit("none")}</p>}
        </div>
      </div>
      {tooMany.map(([id, n]) => (
        <p key={id} class="tool-error" role="alert">
          {t("allies.too-many", { ally: allyName(id), n, copies: copiesOf(id) })}
        </p>
      ))}
    </PadSection>
  );
}

function Tokens({ hand: { monsters, pearls }, change }: Props): VNode {
  return (
    <PadSection title={t("tokens")}>
      {catalog.tokens
        .filter(({ points }) => points > 0)
        .map(({ id, points, copies }) => (
          <Stepper
            key={id}
            label={cards(`token.${id}`)}
            value={monsters.filter((held) => held === points).length}
            most={copies}
            onChange={(n) => change({ monsters: [...monsters.filter((held) => held !== points), ...Array(n).fill(points)] })}
          >
            <TokenFace token={id} /> {cards(`token.${id}`)}
          </Stepper>
        ))}
      <Stepper label={t("pearls")} value={pearls} most={MOST} onChange={(n) => change({ pearls: n })}>
        <Sign of="pearls" /> {t("pearls")}
      </Stepper>
    </PadSection>
  );
}

function Expansions({ hand, change }: Props): VNode {
  const count = (key: "nebulis" | "wounds") => (
    <Stepper label={board(`part.${key}`)} value={hand[key]} most={MOST} onChange={(n) => change({ [key]: n })}>
      <Sign of={key} /> {board(`part.${key}`)}
    </Stepper>
  );
  const figure = (key: "kraken" | "scourge") => (
    <Switch caption={{ title: board(`part.${key}`) }} on={hand[key]} onChange={(on) => change({ [key]: on }, { [key]: false })} />
  );
  return (
    <PadSection title={t("expansions")}>
      {count("nebulis")}
      <p class="pad-section-note">{t("nebulis.note")}</p>
      {figure("kraken")}
      {count("wounds")}
      {figure("scourge")}
    </PadSection>
  );
}

function Editor(props: Props): VNode {
  const { hand, hands, change } = props;
  return (
    <>
      <CardPicker
        title={board("part.lords")}
        theme={THEME}
        shape="ab-card-picks"
        cards={catalog.lords
          .toSorted((a, b) => String(a.guild).localeCompare(String(b.guild)) || a.points - b.points)
          .map((face) => ({
            id: face.id,
            name: nameOf(face),
            names: Object.values(face.name),
            notes: cardNotes(houseCards(), face.id),
            art: <CardArt face={face} text={powerText(houseCards(), face.id)} />,
          }))}
        held={hand.lords}
        taken={hands.flatMap((other) => (other === hand ? [] : other.lords))}
        onChange={(lords) => change({ lords })}
      />
      <Locations {...props} />
      <Allies {...props} />
      <div class="ab-entry">
        <Tokens {...props} />
        <Expansions {...props} />
      </div>
      <Outcasts {...props} />
    </>
  );
}

function explain(part: string, hand: Hand, detail: Detail): ComponentChildren {
  switch (part) {
    case "lords":
      return <ScoreDetails items={hand.lords.map((id) => byId(catalog.lords, id)).map((face) => [nameOf(face), face.points])} />;
    case "locations":
      return (
        <ScoreDetails
          items={detail.locations.map(({ location, points }) => [
            `${nameOf(locationFace(location))} (${locationText(location)})`,
            points,
          ])}
        />
      );
    case "allies":
      return [
        detail.allies.length > 0 && t("why.allies"),
        <ScoreDetails
          key="terms"
          items={detail.allies.map(({ race, value }) => [
            <>
              <RaceMark race={race} /> {cards(`race.${race}`)}
            </>,
            value,
          ])}
        />,
      ];
    case "monsters":
      return hand.monsters.join(" + ") || kit("none");
    case "outcasts":
      return explainOutcasts(hand, detail);
    case "nebulis":
    case "wounds":
      return t("why.each", { n: hand[part] });
    default:
      return t("why.held", { held: part === "kraken" ? hand.kraken : hand.scourge });
  }
}

/** An expansion’s part is shown only at a table where someone has some of it. */
function isInPlay(part: string, hand: Hand): boolean {
  const { outcasts, named, nebulis, kraken, wounds, scourge } = hand;
  const optional: Record<string, number | boolean> = {
    outcasts: outcasts.length + named.length,
    nebulis,
    kraken,
    wounds,
    scourge,
  };
  return Boolean(optional[part] ?? true);
}

export const pad: Pad<Hand, Detail> = {
  theme: THEME,
  mostSides: 5,
  fresh: blankHand,
  isHand,
  write,
  Editor,
  partTitle: (part, hands) => (hands.some((hand) => isInPlay(part, hand)) ? captionsOf(board)(`part.${part}`).title : undefined),
  explain,
  tie: (shared) => board(shared ? "tie.shared" : "tie.broken"),
  missing: () => t("missing"),
  errorText: (code) => captionsOf(t)(`fault.${code}`).title || undefined,
  boxNote: () => t("box"),
};
