import type { Presence } from "../../api/types";

export const NO_PRESENCE: Presence = { present: [], spectators: 0, messages: [] };

/** Messages are merged by id: one may come twice, and the end of a game reveals older ones that were hidden from this reader. */
export function mergePresence(known: Presence, news: Presence): Presence {
  const messages = new Map(known.messages.map((message) => [message.id, message]));
  for (const message of news.messages) messages.set(message.id, { ...messages.get(message.id), ...message });
  return { ...news, messages: [...messages.values()].sort((a, b) => a.id - b.id) };
}
