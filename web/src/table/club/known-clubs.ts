// What the form for a game on cardboard must know of the player's clubs. This browser keeps it, for an evening with no signal.
import { fetchAllMembers, fetchLeagues } from "../../api/clubs";
import type { Schemas } from "../../api/types";
import { saved } from "../../kit/saved";
import { isRecord } from "../../kit/stored";

export interface KnownClub {
  id: string;
  name: string;
  members: string[];
  /** Those whose pairings cardboard can settle. */
  leagues: { id: string; name: string; game: string }[];
}

const isKnown = (value: unknown): boolean => isRecord(value) && Array.isArray(value.members) && Array.isArray(value.leagues);
export const knownClubs = saved("clubs", (value): value is KnownClub[] => Array.isArray(value) && value.every(isKnown));

export async function rememberClub({ id, name }: Schemas["ClubSummary"]): Promise<void> {
  const [members, { leagues }] = await Promise.all([fetchAllMembers(id), fetchLeagues(id, 0)]);
  const known: KnownClub = {
    id,
    name,
    members: members.map((member) => member.name),
    leagues: leagues.filter(({ status, format }) => status !== "over" && format !== "duplicate"),
  };
  knownClubs.update((all = []) => [...all.filter((club) => club.id !== id), known].sort((a, b) => a.name.localeCompare(b.name)));
}

export async function rememberClubs(clubs: Schemas["ClubSummary"][]): Promise<void> {
  knownClubs.update((all = []) => all.filter((known) => clubs.some(({ id }) => id === known.id)));
  await Promise.all(clubs.map(rememberClub));
}
