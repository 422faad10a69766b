import type { GameInfo, Schemas, TableRequest } from "../../api/types";
import { isRecord } from "../../kit/stored";
import { botKinds } from "../../table/seats";
import { clockOf, type DraftClock, lastClock } from "../../table/setup/clock-draft";

export const seatKinds = ["me", "open", ...botKinds] as const;

export interface DraftSeat {
  kind: (typeof seatKinds)[number];
  name: string;
}

/** The new-table form. It keeps seats and options that the player count leaves out, for when they come back. */
export interface Draft {
  players: number;
  seats: DraftSeat[];
  options: Record<string, string>;
  hints: boolean;
  public: boolean;
  clock: DraftClock;
}

export const draftKey = (info: GameInfo): string => `new.${info.id}`;

/** The player's last choices, with the default in place of any that this version of the game does not offer. */
export function lastDraft(info: GameInfo, saved: Record<string, unknown>): Draft {
  const { players, seats, options } = saved;
  return {
    players: playerCounts(info).find((count) => count === players) ?? Math.max(2, info.min_players),
    hints: saved.hints === true,
    public: saved.public === true,
    clock: lastClock(saved.clock),
    seats: Array.from({ length: info.max_players }, (_, i) => {
      const seat: unknown = Array.isArray(seats) ? seats[i] : undefined;
      const { kind, name } = isRecord(seat) ? seat : {};
      return {
        kind: i === 0 ? "me" : (seatKinds.find((known) => known === kind) ?? "bot:normal"),
        name: typeof name === "string" ? name : "",
      };
    }),
    options: Object.fromEntries(
      info.options.map(({ id, values, open, default: usual }) => {
        const last = isRecord(options) ? options[id] : undefined;
        // The form knows whether an owner’s content still adds the value.
        return [id, typeof last === "string" && (open || values.includes(last)) ? last : usual];
      }),
    ),
  };
}

/** The form as a preset fills it in. */
export function draftOf(info: GameInfo, { seats, clock = {}, ...rest }: Schemas["Preset"]): Draft {
  const kind = clock.days ? "days" : clock.seconds ? "live" : "none";
  return lastDraft(info, {
    ...rest,
    players: seats.length,
    seats: seats.map((seat) => (seat.startsWith("me:") ? { kind: "me", name: seat.slice("me:".length) } : { kind: seat })),
    clock: { kind, days: clock.days, minutes: (clock.seconds ?? 0) / 60, increment: clock.seconds && (clock.increment ?? 0) },
  });
}

export function playerCounts(info: GameInfo): number[] {
  return Array.from({ length: info.max_players - info.min_players + 1 }, (_, i) => info.min_players + i);
}

export function applicable(info: GameInfo, draft: Draft): GameInfo["options"] {
  return info.options.filter((option) => option.players?.includes(draft.players) ?? true);
}

export const opponentKinds = ["bots", "friends", "device"] as const;
export type Opponents = (typeof opponentKinds)[number];

const opponentOf = ({ kind }: DraftSeat): Opponents => (kind === "me" ? "device" : kind === "open" ? "friends" : "bots");

/** What all the other seats are, if they are alike. */
export const opponentsOf = ({ seats, players }: Draft): Opponents | undefined =>
  opponentKinds.find((kind) => seats.slice(1, players).every((seat) => opponentOf(seat) === kind));

/** The seats, with every other one given to such an opponent. Bots keep their level, and people their name. */
export function seatedWith({ seats }: Draft, opponents: Opponents): DraftSeat[] {
  const kind = ({ bots: "bot:normal", friends: "open", device: "me" } as const)[opponents];
  return seats.map((seat, i) => (i === 0 || opponentOf(seat) === opponents ? seat : { ...seat, kind }));
}

/** What can be played with no server: a bot takes each friend's seat. */
export const withoutInvitations = (draft: Draft): Draft => ({
  ...draft,
  public: false,
  seats: draft.seats.map((seat) => (seat.kind === "open" ? { ...seat, kind: "bot:normal" } : seat)),
});

/** Whether more than one person plays. */
export const hasOtherPeople = ({ seats, players }: Draft): boolean =>
  seats.slice(1, players).some(({ kind }) => !kind.startsWith("bot:"));

/** The first seat goes by the guest's own name. An unnamed seat after it gets the fallback, or it would take that name too. */
export function requestOf(info: GameInfo, draft: Draft, fallback: (seat: number) => string): TableRequest {
  return {
    game: info.id,
    hints: (hasOtherPeople(draft) && draft.hints) || undefined,
    public: (draft.players > 1 && draft.public) || undefined,
    clock: draft.players > 1 ? clockOf(draft.clock) : undefined,
    seats: draft.seats
      .slice(0, draft.players)
      .map(({ kind, name }, i) => (kind === "me" && i > 0 ? `me:${name.trim() || fallback(i)}` : kind)),
    options: Object.fromEntries(applicable(info, draft).map(({ id, default: usual }) => [id, draft.options[id] ?? usual])),
  };
}
