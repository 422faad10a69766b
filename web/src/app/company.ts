import type { Company } from "../api/types";

export const NO_COMPANY: Company = { present: [], spectators: 0, messages: [] };

/** The server sends each message once or twice, and the end of a game brings older ones to light. */
export function withNews(known: Company, news: Company): Company {
  const messages = new Map(known.messages.map((message) => [message.id, message]));
  for (const message of news.messages) messages.set(message.id, { ...messages.get(message.id), ...message });
  return { ...news, messages: [...messages.values()].sort((a, b) => a.id - b.id) };
}
