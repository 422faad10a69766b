import { byId } from "../../../kit/board/cards";
import { captionsOf, language, listOf } from "../../../kit/i18n/i18n";
import type { BoardState } from "../board/context";
import { allyFace, cardFace, catalog, locationFace, nameOf, outcastOf, pointsIn } from "../catalog";
import { t } from "../messages/card";
import { t as powers } from "../messages/power";
import type { Ally, Cards, Location, OutcastFace, Tile } from "../types";

const lordPower = (id: string): string => captionsOf(powers)(id).title;

export function outcastText({ card, power, price, n, arg }: OutcastFace): string {
  if (power === "lord-power") return lordPower(arg);
  const effect = t(`effect.${power}`, { n, arg });
  return t("outcast.when", { timing: card.timing.replace("-", "_"), price, effect });
}

/** What a card does, or nothing if it has no power. */
export function powerText(view: Cards, id: string): string {
  const outcast = outcastOf(view, id);
  return outcast ? outcastText(outcast) : lordPower(id);
}

const ownName = (face: { house_name?: boolean }) => (face.house_name && language.value === "fr" ? [t("house.name")] : []);

export function cardNotes(view: Cards, id: string): string[] {
  const face = cardFace(view, id);
  const { guild, points, keys, cost, races, required } = face;
  return [
    `${t(`guild.${guild ?? "outcast"}`)} · ${t(guild ? "card.worth" : "outcast.worth", { points, keys })}`,
    t("card.cost", { cost, races, race: required ? t(`race.${required}`) : "none" }),
    powerText(view, id) || t("effect.none"),
    ...(guild ? ownName(face) : [t("outcast.note"), t(outcastOf(view, id)?.house ? "outcast.house" : "outcast.own")]),
  ];
}

export function locationText(id: Location): string {
  const { counts, base, per, guild, race } = locationFace(id);
  const which = guild ? t(`guild.${guild}`) : race && t(`race.${race}`);
  return which
    ? t(guild ? "counts.guild" : "counts.race", { base, per, which })
    : t(`counts.${counts}`, { base, per: Math.abs(per) });
}

export const lootText = (loot: NonNullable<Tile["loot"]>): string => t("tile.found", { loot: loot.map(pointsIn).join(" + ") });

export function tileNotes({ location, points, loot = [], protected: safe }: Pick<Tile, "location"> & Partial<Tile>): string[] {
  const face = locationFace(location);
  const more = { loot: [t("tile.loot")], none: [t("tile.smokers")] }[face.counts as string] ?? [];
  return [
    locationText(location),
    ...(loot.length > 0 ? [`${lootText(loot)}.`] : []),
    ...more,
    ...(points === undefined ? [] : [t("tile.now", { points })]),
    ...(safe ? [t("tile.protected")] : []),
    ...ownName(face),
  ];
}

export const allyName = (ally: Ally): string => nameOf(allyFace(ally));

export function allyNotes(ally: Ally): string[] {
  const { race, nebulis, bonus } = allyFace(ally);
  if (!race) return [t("ally.monster")];
  return [nebulis > 0 ? t("ally.kraken", { n: nebulis }) : t("ally.plain"), ...(bonus ? [t(`ally.${bonus}`)] : [])];
}

export function guardNotes({ view, names }: BoardState, on: string): string[] {
  return view.sentinels
    .filter(({ card, race, location }) => (card?.id ?? race ?? location) === on)
    .map(({ seat }) => t("reserved", { name: names[seat] ?? "" }));
}

export function rewardText(id: string): string {
  const { keys, pearls, tokens } = byId(catalog.rewards, id);
  const parts = [
    ["keys", keys],
    ["pearls", pearls],
    ["tokens", tokens],
  ] as const;
  return listOf(parts.filter(([, n]) => n > 0).map(([good, n]) => t(`good.${good}`, { n })));
}

/** A card’s article loses its capital inside a sentence. An owner’s card may have none. */
export const midSentence = (name: string): string => name.replace(/^(The |L[ae] |L’)/, (article) => article.toLowerCase());
