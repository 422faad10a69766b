import "./reference.css";
import type { Chapter, Group, Reference } from "../../kit/reference";
import { Sized, Then } from "../../kit/ui/entries";
import { Icon } from "../../kit/ui/icon";
import { OpponentCard } from "./board/solo";
import { catalog } from "./catalog";
import { t as cardText } from "./messages/card";
import { t } from "./messages/help";
import { t as rulings } from "./messages/ruling";
import { locationEffect, lordEffect } from "./pieces/card-text";
import { ChamberArt } from "./pieces/chamber-art";
import { opponentEmblems, signs } from "./pieces/emblems";
import { LocationCard } from "./pieces/location-card";
import { CardBack, LordCard, Pearl } from "./pieces/lord-card";
import type { Lord } from "./types";

const lords = (...ids: Lord[]) =>
  ids.map((lord, i) => (
    <Sized key={i} width={3}>
      <LordCard lord={lord} />
    </Sized>
  ));

const chamber = (ids: Lord[], coalition?: number[]) => (
  <Sized width={13}>
    <ChamberArt slots={ids.map((lord) => ({ lord }))} coalition={coalition} />
  </Sized>
);

const begun: Lord[] = ["blue-2", "blue-1", "yellow-3", "yellow-1", "green-3", "red-2", "blue-1"];
const full: Lord[] = [...begun, "yellow-1", "blue-4", "blue-6", "green-2", "red-1", "blue-4", "purple-3", "purple-1"];

const token = (path: string) => <Icon path={path} class="plate-token" />;

// biome-ignore format: a point and its picture to a line
const guide = (): Chapter[] => [
  { title: t("goal"), points: [[t("point.goal"), chamber(begun)]] },
  { title: t("turn"), points: [
    [t("point.recruit"), <><Sized width={3}><CardBack of="lords" /></Sized><Then />{lords("red-3", "green-1", "blue-6")}</>],
    [t("point.effects"), lords(...catalog.lords.filter(({ colour }) => colour === "purple").map(({ id }) => id))],
    [t("point.keys"), <>{lords("green-1", "red-1")}<Then /><Sized width={10} height={4}><LocationCard location="seven" /></Sized></>],
    [t("point.pearls"), <>{lords("yellow-3")}<Then /><Pearl /><Pearl /><Then />{token(signs.pearlMaster)}</>],
  ] },
  { title: t("end"), points: [[`${t("point.last-round")} ${t("point.score")}`, chamber(full, [1, 2, 7, 10, 13])]] },
  { title: t("solo"), points: [
    [
      t("point.opponent"),
      <Sized key="card" width={18}><OpponentCard solo={{ opponent: "mage", fired: "key", has_replay: false, extra_turns: 0 }} /></Sized>,
    ],
    [t("point.replay"), <>{lords("green-4", "green-1", "green-2")}<Then />{token(signs.replay)}</>],
  ] },
];

const groups = (): Group[] => [
  {
    title: t("lords"),
    shape: "square",
    entries: catalog.lords.map(({ id, name, copies }) => ({
      id,
      name,
      notes: [lordEffect(id), t("copies", { n: copies })],
      art: (
        <span class="plate-lord">
          <LordCard lord={id} />
        </span>
      ),
    })),
  },
  {
    title: t("locations"),
    shape: "wide",
    entries: catalog.locations.map(({ id, name, bonus }) => ({
      id,
      name,
      notes: [locationEffect(id, "long"), ...(bonus ? [t("bonus")] : [])],
      art: <LocationCard location={id} />,
    })),
  },
  {
    title: t("opponents"),
    shape: "square",
    entries: catalog.opponents.map(({ id, name, colour, conditions, bonus, power }) => ({
      id,
      name,
      notes: [
        ...conditions.map((condition, i) => `${i + 1}. ${cardText(`condition.${condition}.long`)}`),
        cardText(`bonus.${bonus}`),
        cardText(`power.${power}`),
      ],
      art: (
        <span class={`opponent-portrait jewel guild-${colour}`}>
          <Icon path={opponentEmblems[id]} />
        </span>
      ),
    })),
  },
];

export const reference = (): Reference => ({
  theme: "conspiracy sea",
  guide: guide(),
  groups: groups(),
  houseContent: [t("own.names"), t("own.sheet")],
  rulings: rulings.messages,
});
