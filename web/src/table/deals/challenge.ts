// A deal as a link. The link holds all that the game needs, so it works on any host, and names no table.
import type { Summary } from "../../api/types";
import { isRecord, recall, remember } from "../../kit/stored";
import { MAX_NAME } from "../../shell/name-form";

/** A score to beat. It is the sender's word: nothing checks it. */
export interface ScoreToBeat {
  score: number;
  by: string;
  helped: boolean;
}

export interface Challenge {
  code: string;
  /** As a request for a table gives them. Absent if the link says nothing of them. */
  seats?: string[];
  options: Record<string, string>;
  toBeat?: ScoreToBeat;
  /** The automa that the deal draws. */
  against?: string;
  /** The game was played with an owner's components, which the link does not carry. */
  usesBox: boolean;
}

/** Whoever follows the link takes the sender's seat, and bots take those of the other people. */
export function challengeOf(table: Summary & { own_files?: string[] }): Challenge {
  const { deal = "", options, outcome, result, my_seats, seats, rival } = table;
  const seat =
    my_seats[0] ??
    Math.max(
      0,
      seats.findIndex(({ kind }) => kind === "human"),
    );
  const own = result?.replaced?.includes(seat) ? undefined : outcome;
  return {
    code: deal,
    seats: seats.map(({ bot = "normal" }, i) => (i === seat ? "me" : `bot:${bot}`)),
    options,
    toBeat: own && { score: own.score, by: seats[seat]?.name ?? "", helped: own.helped === true },
    against: rival && options[rival.option] !== rival.value ? rival.value : undefined,
    usesBox: Boolean(table.own_files?.length),
  };
}

/** The code comes last, so that a link cut short is refused rather than dealt with other options. */
export function challengeQuery({ code, seats, options, toBeat, against, usesBox }: Challenge): URLSearchParams {
  const parts = {
    beat: toBeat && String(toBeat.score),
    by: toBeat?.by,
    helped: toBeat?.helped && "1",
    against,
    box: usesBox && "1",
    seats: seats?.map((seat) => seat.replace(/^bot:/, "")).join("_"),
    ...options,
    code,
  };
  return new URLSearchParams(Object.entries(parts).flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

/** It takes only the game's own options, since chats add parameters of theirs, and drops the punctuation after a pasted link. */
export function readChallenge(query: URLSearchParams, optionIds: string[]): Challenge {
  const beat = query.get("beat") ?? "";
  const by = [...(query.get("by") ?? "")].slice(0, MAX_NAME).join("");
  return {
    code: query.get("code")?.replace(/[^\p{L}\p{N}]+$/u, "") ?? "",
    seats: query
      .get("seats")
      ?.split("_")
      .map((seat) => (seat === "me" ? seat : `bot:${seat}`)),
    options: Object.fromEntries([...query].filter(([id]) => optionIds.includes(id))),
    toBeat: /^-?\d{1,4}$/.test(beat) ? { score: Number(beat), by, helped: query.has("helped") } : undefined,
    against: query.get("against") ?? undefined,
    usesBox: query.has("box"),
  };
}

const isScoreToBeat = (value: unknown): value is ScoreToBeat =>
  isRecord(value) && typeof value.score === "number" && typeof value.by === "string";

/** Keeps the score to beat for the end screen of any table on that deal. */
export const keepScoreToBeat = (deal: string, toBeat: ScoreToBeat): void => remember(`challenge.${deal}`, toBeat);
export const scoreToBeatOn = (deal: string): ScoreToBeat | undefined => recall(`challenge.${deal}`, isScoreToBeat);
