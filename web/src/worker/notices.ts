// What a notification says. The worker cannot load the page's dictionaries, so its few sentences are here.

/** What the server sends. It holds nothing of the game. */
export interface Notice {
  table?: string;
  /** The path to open, for news that is of no table. */
  page?: string;
  game: string;
  /** Absent for a turn. */
  about?: string;
  language: string;
}

const sentences: Record<string, [en: string, fr: string]> = {
  turn: ["It is your turn.", "C’est à vous de jouer."],
  time: ["Your time is running out.", "Votre temps est bientôt écoulé."],
  proposal: ["A proposal is waiting for your answer.", "Une proposition attend votre réponse."],
  invitation: ["You are invited to a game.", "On vous invite à une partie."],
  round: ["A new round of your league has begun.", "Une nouvelle ronde de votre ligue commence."],
  result: ["One of your games has a result.", "Une de vos parties a un résultat."],
  settings: ["The host has changed the table’s settings.", "L’hôte a modifié les réglages de la table."],
  dispute: ["A result of your club is disputed.", "Un résultat de votre club est contesté."],
  transfer: ["Your membership has moved to another device.", "Votre place dans le club est passée à un autre appareil."],
};

/** It is empty for a subject that only a newer server knows. */
export const sentenceOf = ({ about = "turn", language }: Notice): string => sentences[about]?.[language === "fr" ? 1 : 0] ?? "";

/** A notification's tag is its table or its page, so that a newer one replaces it. */
export const tagOf = ({ table, page }: Notice): string => table ?? page ?? "/";

export const pathOf = (tag: string): string => (/^\/(?![/\\])/.test(tag) ? tag : `/t/${encodeURIComponent(tag)}`);
