// Builds positions for tests from a few words. Every room is bare floor with a gear in its south-east corner, unless it is drawn.

const colours = ["blue", "yellow", "red", "green"];
const characters = "cleric goblin warrior wizard mekanork wall-walker troll thief".split(" ");
const objects = "armor fireball-wand rope speed-potion sword treasure".split(" ");
const scrolls = ["elemental", "inversion", "charm", "confusion", "reconstruction"].map((name) => `white-${name}-scroll`);
const slots = ["a1", "b1", "c1", "d1", "a2", "b2", "c2", "d2"];
const isObject = (kind) => /-(ring|scroll|wand|boots|shield|potion)$|^(armor|key|rope|sword|treasure|dragonslayer)$/.test(kind);

/** Draws a room. Marks are by square of the whole board: a symbol, or with " e" or " s", what lies on that side. */
function drawing(slot, marks) {
  const [left, top] = [5 * (slots.indexOf(slot) % 4), 5 * Math.floor(slots.indexOf(slot) / 4)];
  const lines = ["+   +   +   +   +   +"];
  for (let y = top + 1; y <= top + 5; y++) {
    const row = [1, 2, 3, 4, 5].map((x) => `${left + x},${y}`);
    const symbol = (square) => marks[square] ?? (square === `${left + 5},${top + 5}` ? "@" : ".");
    lines.push(` ${row.map((square) => symbol(square).padStart(2).padEnd(3) + (marks[`${square} e`] ?? " ")).join("")}`);
    lines.push(`+${row.map((square) => `${marks[`${square} s`] ?? "   "}+`).join("")}`);
  }
  return lines.join("\n");
}

/**
 * A two-player position in Blue's turn, with 5 AP. Tokens are "blue-thief 2,2", with " wounded" after it if need be, or
 * "blue-key" for one in the discard. Twins lie side by side. The rest of each army is dead or discarded, but for a Cleric far away.
 */
export function prepared(tokens, { marks = {}, rooms = {}, points = [0, 0], options = {} } = {}) {
  const state = { characters: [], objects: [], discard: [] };
  const named = [
    ...tokens.map((text) => text.split(" ")),
    ...Object.values(rooms).flatMap(({ hidden = [] }) => hidden.map((token) => [token, "hidden"])),
  ];
  for (const [seat, colour] of colours.slice(0, 2).entries()) {
    const own = named
      .map(([token]) => token)
      .flatMap((token) => (token.startsWith(colour) ? token.slice(colour.length + 1) : []));
    const rest = (all, used, size) => all.filter((kind) => !own.includes(kind)).slice(0, size - used.length);
    const extras = rest(
      characters,
      own.filter((kind) => !isObject(kind)),
      8,
    );
    named.push(...extras.map((kind, i) => [`${colour}-${kind}`, i === 0 ? `${21 * seat},10` : undefined]));
    named.push(...rest(objects, own.filter(isObject), 6).map((kind) => [`${colour}-${kind}`]));
  }
  for (const [token, at, wounded] of named.filter(([, at]) => at !== "hidden")) {
    if (!isObject(token.slice(token.indexOf("-") + 1)))
      state.characters.push({ token, at, fate: at ? (wounded ?? "standing") : "dead" });
    else if (at) state.objects.push({ token, at });
    else state.discard.push(token);
  }
  const dealt = Object.values(rooms).flatMap((room) => room.scrolls?.map(({ token }) => token) ?? []);
  const text = slots
    .map(
      (slot, i) =>
        `room id=${slot} pair=${101 + (i >> 1)} turn=${i % 2 ? "ccw" : "cw"} set=test standing=U\n${drawing(slot, marks)}\n`,
    )
    .join("\n");
  return {
    game: "twister",
    players: 2,
    options: { army: "free", rooms: "random", ...options },
    content: [{ name: "test.txt", text }],
    version: 1,
    state: {
      generator: "0".repeat(31) + 1,
      decision: "action",
      turn: 9,
      active: 0,
      ap: 5,
      highest_card: 5,
      players: points.map((scored, seat) => ({
        points: scored,
        action_cards: seat ? [2, 3, 4, 5] : [2, 3, 4],
        combat_cards: [0, 1, 2, 2, 3, 3, 4, 5, 6],
        jumps: 3,
      })),
      rooms: slots.map((slot) => ({ slot, room: slot, ...rooms[slot] })),
      scrolls: scrolls.filter((token) => !dealt.includes(token)),
      ...state,
    },
  };
}

export const tableAt = (position, seats = ["me", "me:Benoît"]) => ({ game: "twister", seats, position });
