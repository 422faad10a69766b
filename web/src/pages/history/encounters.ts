// Who met whom in a game, and who finished ahead.
import type { PlayedGame } from "../../api/types";
import { botName } from "../../table/names";
import { t } from "./messages";
import { sideNamesOf } from "./played";

export const groups = ["people", "shared", "bots"] as const;
export const standings = ["ahead", "level", "behind"] as const;
type Standing = (typeof standings)[number];

export interface Encounter {
  /** It is the same in every game with that opponent. */
  key: string;
  group: (typeof groups)[number];
  name: string;
  standing: Standing;
}

/** One for each opponent or, on a shared device, for each pair of its players. Several bots of one level count as the best of them. */
export function encountersIn(played: PlayedGame): Encounter[] {
  const { places, my_seats, seats, people, rival, origin, prepared } = played;
  const [me, ...sharing] = my_seats;
  if (!places || origin || prepared || me === undefined) return [];
  const names = sideNamesOf(played);
  const standing = (side: number, other: number): Standing => {
    const lead = (places[other] ?? 0) - (places[side] ?? 0);
    return lead > 0 ? "ahead" : lead < 0 ? "behind" : "level";
  };
  if (sharing.length > 0) {
    const sorted = my_seats.toSorted((a, b) => (names[a] ?? "").localeCompare(names[b] ?? "", "en"));
    return sorted.flatMap((a, i) =>
      sorted.slice(i + 1).map((b): Encounter => {
        const [one = "", other = ""] = [names[a], names[b]];
        return { key: `pair:${one}/${other}`, group: "shared", name: t("pair", { one, other }), standing: standing(a, b) };
      }),
    );
  }
  const bestFirst = [...places.keys()].filter((side) => side !== me).sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
  const all = bestFirst.flatMap((side): Encounter | [] => {
    const met = { name: seats[side]?.name || (names[side] ?? ""), standing: standing(me, side) };
    const level = seats[side]?.bot?.split(":")[0];
    if (level) return { ...met, key: `bot:${level}`, group: "bots", name: botName(level) };
    if (people[side]) return { ...met, key: `person:${people[side]}`, group: "people" };
    return rival ? { ...met, key: `automa:${rival.value}`, group: "bots" } : [];
  });
  return all.filter(({ key }, i) => all.findIndex((other) => other.key === key) === i);
}

export type HeadToHead = Omit<Encounter, "standing"> & Record<Standing | "played", number>;

/** The most often met first. Given the latest games first, it calls people by their latest name. */
export function headToHead(games: PlayedGame[]): HeadToHead[] {
  const records = new Map<string, HeadToHead>();
  for (const { standing, ...opponent } of games.flatMap(encountersIn)) {
    const record = records.get(opponent.key) ?? { ...opponent, played: 0, ahead: 0, level: 0, behind: 0 };
    record.played++;
    record[standing]++;
    records.set(opponent.key, record);
  }
  return [...records.values()].sort((a, b) => b.played - a.played);
}
