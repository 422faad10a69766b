// The labels and tips of tokens, squares and offered moves.

import { pointsNote } from "../../../kit/board/panel";
import { listOf } from "../../../kit/i18n/i18n";
import { kindFace, kindOf, ownerOf, terrainName, tokenName } from "../catalog";
import { t } from "../messages/board";
import { t as card } from "../messages/card";
import { t as verbs } from "../messages/verb";
import type { Kind, Offer, Piece, RoomView, Square, Terrain, Token, Verb, View } from "../types";
import { drawnCell, isIn, pointOf } from "./geometry";

const coordinates = (square: Square): string => t("coordinates", { ...pointOf(square) });

export const squareName = (square: Square): string => t("square", { coordinates: coordinates(square) });

export const tokenLabel = (token: Token, names: string[]): string => {
  const owner = names[ownerOf(token)];
  return owner ? `${tokenName(token)} (${owner})` : tokenName(token);
};

export const namesOf = (tokens: Token[]): string => listOf(tokens.map(tokenName));

export function kindNotes(kind: Kind): string[] {
  const { character, speed, combat, magic_user, heavy, magic, once } = kindFace(kind);
  const traits = character
    ? [t("figures", { speed, combat }), magic_user && t("trait.magic-user"), heavy && t("trait.heavy")]
    : [once && t("trait.once"), magic && t(magic_user ? "trait.needs-user" : "trait.magic")];
  return [traits.filter(Boolean).join(" "), card(kind)].filter(Boolean);
}

export function pieceNotes({ token, wounded, hurt, spent, charmed, ap, breaks }: Piece): string[] {
  const states = [
    wounded && t(hurt ? "state.hurt" : "state.wounded"),
    spent && t("state.spent"),
    charmed && t("state.charmed"),
    ap && t("state.ap", { n: ap }),
    breaks && t("state.breaks", { n: breaks }),
  ];
  return [states.filter(Boolean).join(" "), ...kindNotes(kindOf(token))].filter(Boolean);
}

export const terrainNote = (terrain: Terrain): string => card(`terrain.${terrain}`);

export const roomNotes = (room: RoomView): string[] => [
  t("room.pair", { pair: room.pair, clockwise: room.clockwise }),
  ...(room.squares.includes("artifact") ? [t("room.anti-magic")] : []),
  t(`room.${room.standing}`),
];

export function verbCaption(verb: Verb): { title: string; note: string; ask: string } {
  const find = (key: string) => (verbs.has(key) ? verbs(key) : "");
  return { title: find(verb), note: find(`${verb}.note`), ask: find(`${verb}.ask`) };
}

/** Says how a load differs from the one that the mover has. */
export function loadLabel(had: Token[], load: Token[]): string {
  const [taken, left] = [load.filter((token) => !had.includes(token)), had.filter((token) => !load.includes(token))];
  if (left.length > 0) return t(taken.length > 0 ? "load.swap" : "load.leave", { what: namesOf(left), other: namesOf(taken) });
  if (taken.length > 0) return t("load.take", { what: namesOf(taken) });
  return load.length > 0 ? t("load.keep", { what: namesOf(load) }) : t("load.none");
}

/** Names what an offer would do, and to what. */
export function offerLabel({ detail }: Offer, names: string[]): string {
  const { verb, token, square, slot, marker, side } = detail;
  const subject = token ? tokenLabel(token, names) : marker && terrainName(marker);
  const place = slot ? t("room", { slot: slot.toUpperCase() }) : side ? t(`side.${side}`) : square && squareName(square);
  return [verbCaption(verb).title, subject, place].filter(Boolean).join(", ");
}

export function offerNotes({ detail, points }: Offer): string[] {
  const { takes, leaves, escapes, deaths, combat, ends } = detail;
  const [attack, defence] = combat ?? [];
  return [
    takes && t("hint.takes", { what: namesOf(takes) }),
    leaves && t("hint.leaves", { what: namesOf(leaves) }),
    escapes && t("hint.escapes"),
    attack && defence && t("hint.combat", { attack: attack.strength, defence: defence.strength }),
    deaths && t("warning.death", { who: namesOf(deaths) }),
    points !== 0 && pointsNote(points),
    ends && t("hint.ends"),
  ].filter((note) => typeof note === "string");
}

/** What an offer would do, and what the ground is where it aims. */
export function targetNotes({ slots }: View, offer: Offer): string[] {
  const { square, side } = offer.detail;
  const slot = slots.find((candidate) => square && !side && isIn(candidate, square));
  const terrain = slot && square && slot.room?.squares[drawnCell(slot, square)];
  return [...offerNotes(offer), ...(terrain && terrain !== "floor" ? [`${terrainName(terrain)}. ${terrainNote(terrain)}`] : [])];
}
