import "./reference.css";
import { signed } from "../../kit/board/cards";
import type { Chapter, Group, Reference } from "../../kit/reference";
import { Sized, Then } from "../../kit/ui/entries";
import { Icon } from "../../kit/ui/icon";
import { catalog, legendFace } from "./catalog";
import { t } from "./messages/help";
import { t as rulings } from "./messages/ruling";
import { CardChip, CardFace, LegendCard } from "./pieces/card";
import { cardNotes, legendNotes } from "./pieces/card-text";
import { signs } from "./pieces/emblems";
import type { Card, Legend, LegendView, View } from "./types";

/** A row of cards, each face down if it is not named. */
const cards = (...ids: (Card | undefined)[]) =>
  ids.map((card, i) => (
    <Sized key={i} width={3.4}>
      <CardFace card={card} />
    </Sized>
  ));

function opening() {
  const starting: Record<string, Card> = { b2: "forest", c2: "elf", b3: "mountain", c3: "dragon" };
  const cells = [1, 2, 3, 4].flatMap((row) => [..."abcd"].map((column) => `${column}${row}`));
  return (
    <span class="dk-plate-kingdom">
      {cells.map((cell) => (
        <CardFace key={cell} card={starting[cell]} />
      ))}
    </span>
  );
}

/** A line for each tribe. */
function byTribe(line: (tribe: (typeof catalog.cards)[number]) => [Card, string][], sign = <Then />) {
  return (
    <span class="dk-plate-table">
      {catalog.cards
        .filter(({ kind }) => kind === "tribe")
        .map((tribe) => (
          <span key={tribe.id}>
            <CardChip card={tribe.id} />
            {sign}
            {line(tribe).map(([card, points]) => (
              <span key={card}>
                <CardChip card={card} />
                <b>{points}</b>
              </span>
            ))}
          </span>
        ))}
    </span>
  );
}

const lines = (
  <svg class="dk-plate-lines" viewBox="0 0 260 20" aria-hidden="true">
    {["harmony", "discord", "war", "taming"].map((kind, i) => (
      <path key={kind} class={`dk-line dk-line-${kind}`} d={`M${i * 66 + 6} 10h48`} />
    ))}
  </svg>
);

/** A legend at the value that it has in this game, if it has shown up there. */
function valued(legend: Legend, view?: View): LegendView {
  const inPlay = [...(view?.river ?? []), ...(view?.kingdoms.flatMap(({ legends }) => legends) ?? [])];
  return inPlay.find((seen) => seen.legend === legend) ?? { legend, points: legendFace(legend).points, met_by: [] };
}

// biome-ignore format: a point and its picture to a line
const guide = (): Chapter[] => [
  { title: t("goal"), points: [[t("point.goal"), opening()]] },
  { title: t("turn"), points: [
    [t("point.action"), <>{cards("forest")}<Then />{cards("elf", undefined, undefined)}</>],
    [t("point.legend"), <>{cards("elf", "elf")}<Then /><Sized width={10} height={4}><LegendCard {...valued("two-elves")} /></Sized></>],
    [t("point.end"), <>{cards("plain", "human", undefined)}<Then />{cards("swamp")}</>],
  ] },
  { title: t("score"), points: [
    [t("point.tribes"), byTribe(({ harmony }) => harmony.map(({ terrain, points }) => [terrain, signed(points)]))],
    [t("point.portals"), cards("elf", "portal", "portal", "forest")],
    [t("point.wars"), byTribe(({ enemies }) => enemies.map((enemy) => [enemy, ""]), <Icon path={signs.war} />)],
    [t("point.dragons"), <>{cards("dwarf")}<Sized width={3.4}><CardFace card="dragon" tamed /></Sized>{cards("dwarf")}</>],
    [t("point.lines"), lines],
  ] },
  { title: t("extension"), points: [
    [
      `${t("point.spiders")} ${t("point.offers")}`,
      <>{cards("spider", "human")}<Then /><Sized width={3.4}><CardFace card="human" covered /></Sized></>,
    ],
    [t("point.mixed"), catalog.corners.map(({ id }) => <Sized key={id} width={3.4}><CardFace card="plain-forest" corner={id} /></Sized>)],
  ] },
];

const groups = (view?: View): Group[] => [
  {
    title: t("cards"),
    shape: "square",
    entries: catalog.cards.map(({ id, name }) => ({ id, name, notes: cardNotes(id), art: <CardFace card={id} /> })),
  },
  {
    title: t("legends"),
    shape: "wide",
    entries: catalog.legends.map(({ id, name, house_points: house }) => {
      const legend = valued(id, view);
      return { id, name, notes: legendNotes(legend), art: <LegendCard {...legend} />, house: house && !legend.own };
    }),
  },
];

export const reference = (view?: View): Reference => ({
  theme: "drako dk-parchment",
  guide: guide(),
  groups: groups(view),
  houseContent: [t("own.values"), t("own.sheet")],
  rulings: rulings.messages,
});
