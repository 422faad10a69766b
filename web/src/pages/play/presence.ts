import type { Presence } from "../../api/types";

export const NO_PRESENCE: Presence = { present: [], spectators: 0, messages: [] };

/** Messages are merged by id: one may come twice, and the end of a game reveals older ones that were hidden from this reader. */
export function mergePresence(known: Presence, news: Presence): Presence {
  const byId = new Map(known.messages.map((message) => [message.id, message]));
  for (const message of news.messages) byId.set(message.id, { ...byId.get(message.id), ...message });
  const messages = [...byId.values()].sort((a, b) => a.id - b.id);
  // Whichever brought the oldest message knows whether there are more before it.
  const { earlier } = messages[0]?.id === news.messages[0]?.id ? news : known;
  return { ...news, messages, earlier };
}

/** News that leaves messages out starts the chat afresh, since there could be a gap between it and what is known. */
export const receivePresence = (known: Presence, news: Presence): Presence => (news.earlier ? news : mergePresence(known, news));
