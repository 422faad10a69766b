import { execFileSync } from "node:child_process";
import { binary } from "../../../../e2e/server";

const NAMES = ["me", "me:Benoît", "me:Chloé", "me:Maximilien-Alexandre", "me:Zoé"];

function engine(...requests) {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const replies = String(execFileSync(binary, ["engine"], { input }))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const failed = replies.find(({ ok }) => !ok);
  if (failed) throw new Error(failed.error.message);
  return replies.at(-1).position;
}

/**
 * Makes the request for a table that starts on seat 0's turn, from a position that states only what matters: lists of
 * ids, between spaces, which are taken from their decks. The moves, each a seat and a name, are then played.
 */
export function prepare({
  options = {},
  content = undefined,
  players,
  moves = [],
  seats = NAMES.slice(0, players.length),
  ...table
}) {
  const position = engine({ op: "new", game: "abyss", players: players.length, options, content, seed: 3 }, { op: "save" });
  const { state } = position;
  const outcasts = state.court.slice(0, state.outcast_deck ? 1 : 0);
  state.outcast_deck?.push(...outcasts);
  state.lord_deck.push(...state.court.slice(outcasts.length));
  state.location_deck.push(...state.available);
  const decks = [
    state.deck,
    state.lord_deck,
    state.outcast_deck,
    state.location_deck,
    state.tokens,
    state.leviathan_tokens,
    state.loot_deck,
  ].filter(Boolean);
  const take = (ids = "") =>
    ids
      .split(" ")
      .filter(Boolean)
      .map((id) => {
        const deck = decks.find((cards) => cards.includes(id));
        if (!deck) throw new Error(`no ${id} is left`);
        return deck.splice(deck.indexOf(id), 1)[0];
      });
  for (const [seat, { hand, federated, free, tokens, locations = {}, sentinels, ...goods }] of players.entries()) {
    const player = state.players[seat];
    player.hand.push(...take(hand));
    const under = Object.entries(locations).flatMap(([location, cards]) => take(cards).map((card) => [card, location]));
    Object.assign(player, {
      goods: { pearls: 1, ...goods },
      federated: take(federated),
      free: take(free),
      tokens: take(tokens),
      sentinels,
    });
    Object.assign(player, { locations: take(Object.keys(locations).join(" ")), under: Object.fromEntries(under) });
  }
  state.loot = Object.fromEntries(Object.entries(table.loot ?? {}).map(([location, cards]) => [location, take(cards)]));
  for (const ally of take(table.council)) state.council[ally.split("-")[0]].push(ally);
  state.available = take(table.available);
  state.court = take(table.court);
  for (const [deck, ids] of Object.entries(table.tops ?? {}).map(([name, ids]) => [state[name], take(ids)])) deck.unshift(...ids);
  while (state.court.length < 6) state.court.unshift(state.lord_deck.pop());
  state.available.push(...(table.emptied ? state.location_deck.splice(0) : []));
  state.turn = 0;
  for (const task of state.agenda) task.seat = 0;
  Object.assign(state.border ?? {}, table.border?.(state));
  Object.assign(state, table.state);
  const played = moves.map(([seat, move]) => ({ op: "apply", seat, move }));
  return { game: "abyss", seats, position: engine({ op: "load", position }, ...played, { op: "save" }) };
}
