import "./reference.css";
import { inBoth, listOf } from "../../kit/i18n/i18n";
import type { Chapter, Entry, Group, Reference } from "../../kit/reference";
import { Sized, Then } from "../../kit/ui/entries";
import { Icon } from "../../kit/ui/icon";
import { BeastArt, beastNotes } from "./board/border";
import { cardFace, catalog, houseCards } from "./catalog";
import { t as cardText } from "./messages/card";
import { t } from "./messages/help";
import { t as rulings } from "./messages/ruling";
import { allyNotes, cardNotes, powerText, tileNotes } from "./pieces/card-text";
import { raceEmblems, signs } from "./pieces/emblems";
import { AllyCard, Back, CardArt, Sign, TileFace, TokenFace } from "./pieces/pieces";
import type { Ally, CardFace, Cards, Good, Location, View } from "./types";

const allies = (...ids: Ally[]) => ids.map((ally, i) => <AllyCard key={i} ally={ally} />);

const card = (id: string | undefined) =>
  id && (
    <Sized key={id} width={5.6} height={7.2}>
      <CardArt face={cardFace(houseCards(), id)} text="" />
    </Sized>
  );

const tile = (location: Location) => (
  <Sized width={11} height={3.8}>
    <TileFace tile={{ location }} />
  </Sized>
);

const goods = (good: Good, n: number) => (
  <span class="ab-plate-signs">
    {Array.from({ length: n }, (_, i) => (
      <Sign key={i} of={good} />
    ))}
  </span>
);

const sign = (path: string) => <Icon path={path} class="ab-plate-signs" />;

const beast = (
  <Sized width={7}>
    <BeastArt id="leviathan-01" />
  </Sized>
);

const outcasts = (n: number) => catalog.outcasts.slice(0, n).map((outcast) => card(outcast.card.id));

// biome-ignore format: a point and its picture to a line
const guide = (): Chapter[] => [
  { title: t("goal"), points: [[t("point.goal"), <>{allies("crab-3")}<Then />{card("recruiter")}<Then />{goods("keys", 3)}</>]] },
  { title: t("turn"), points: [
    [t("point.plot"), <>{goods("pearls", 1)}<Then /><Back path={signs.lord} tone="stone" /></>],
    [
      t("point.explore"),
      <><Back path={signs.explore} tone="deep" /><Then />{allies("squid-1", "shellfish-4", "jellyfish-2", "monster")}</>,
    ],
    [t("point.monster"), <>{allies("monster")}<Then />{goods("pearls", 1)}<TokenFace token="token-3" />{goods("keys", 1)}</>],
    [
      t("point.council"),
      (["jellyfish", "crab", "seahorse", "shellfish", "squid"] as const).map((race) => (
        <Back key={race} path={raceEmblems[race]} tone={race} />
      )),
    ],
    [t("point.recruit"), <>{allies("crab-3", "squid-2", "seahorse-1")}<Then />{card("jailer")}</>],
    [t("point.keys"), <>{goods("keys", 3)}<Then />{tile("parliament")}</>],
    [t("point.end"), <>{card("keeper")}{allies("squid-5")}<TokenFace token="token-4" /></>],
  ] },
  { title: t("profundis"), points: [
    [`${t("point.outcasts")} ${t("point.cards")}`, outcasts(3)],
    [t("point.reconquest"), <>{outcasts(2)}<Then />{sign(signs.location)}</>],
  ] },
  { title: t("kraken"), points: [
    [t("point.krakens"), allies("kraken-2", "kraken-3", "kraken-4")],
    [t("point.nebulis"), <>{goods("nebulis", 3)}<Then />{sign(signs.kraken)}</>],
    [t("point.sentinels"), <>{sign(signs.sentinel)}<Then /><Back path={raceEmblems.crab} tone="crab" /></>],
    [t("point.loot"), tile("megalodon")],
  ] },
  { title: t("leviathan"), points: [
    [t("point.border"), <>{allies("monster")}<Then />{beast}</>],
    [t("point.fight"), <>{allies("crab-4")}{sign(signs.dice)}<Then />{beast}</>],
    [t("point.tokens"), catalog.tokens.filter(({ points }) => points === 0).map(({ id }) => <TokenFace key={id} token={id} />)],
    [t("point.martial"), <>{sign(signs.hand)}<Then />{goods("pearls", 1)}</>],
  ] },
];

const sentence = (text: string) => (text.endsWith(".") ? text : `${text}.`);

function cardEntry(cards: Cards, face: CardFace, house?: boolean): Entry {
  const { id, name } = face;
  return { id, name, house, notes: cardNotes(cards, id).map(sentence), art: <CardArt face={face} text={powerText(cards, id)} /> };
}

function threatEntry(threat: number): Entry {
  const rewards = catalog.rewards
    .filter((reward) => reward.threat === threat)
    .map((reward) =>
      (["keys", "pearls", "tokens"] as const)
        .flatMap((good) => (reward[good] ? cardText(`good.${good}`, { n: reward[good] }) : []))
        .join(" + "),
    );
  return {
    id: `threat-${threat}`,
    name: inBoth(t, "threat", { n: threat }),
    notes: [t("threat.reward", { rewards: listOf(rewards, "disjunction") })],
    art: <span class="ab-token">{threat}</span>,
  };
}

const groups = (cards: Cards): Group[] => [
  { title: t("lords"), shape: "tall", entries: catalog.lords.map((face) => cardEntry(cards, face)) },
  { title: t("outcasts"), shape: "tall", entries: cards.outcasts.map(({ card: face, house }) => cardEntry(cards, face, house)) },
  {
    title: t("locations"),
    shape: "wide",
    entries: catalog.locations.map(({ id, name }) => ({
      id,
      name,
      notes: tileNotes({ location: id }).map(sentence),
      art: <TileFace tile={{ location: id }} />,
    })),
  },
  {
    title: t("allies"),
    shape: "square",
    entries: catalog.allies.map(({ id, name }) => ({ id, name, notes: allyNotes(id), art: <AllyCard ally={id} /> })),
  },
  {
    title: t("leviathans"),
    shape: "wide",
    entries: catalog.leviathans.map(({ id, name }) => ({ id, name, notes: beastNotes(id), art: <BeastArt id={id} /> })),
  },
  {
    title: t("tokens"),
    shape: "square",
    entries: [
      ...catalog.tokens.map(({ id, copies }) => ({
        id,
        name: inBoth(cardText, `token.${id}`),
        notes: [t("copies", { n: copies })],
        art: <TokenFace token={id} />,
      })),
      ...catalog.loot.map(({ id, name, points, copies }) => ({
        id,
        name,
        notes: [cardText("tile.loot"), t("copies", { n: copies })],
        art: <b class="ab-points">{points}</b>,
      })),
    ],
  },
  { title: t("threats"), shape: "square", entries: [...new Set(catalog.rewards.map(({ threat }) => threat))].map(threatEntry) },
];

export const reference = (view?: View): Reference => ({
  theme: "abyss ab-water",
  guide: guide(),
  groups: groups(view?.outcasts.length ? view : houseCards()),
  houseContent: [t("own.outcasts"), t("own.names"), t("own.sheet")],
  rulings: rulings.messages,
});
