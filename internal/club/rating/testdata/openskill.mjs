// Writes openskill.json with the reference implementation: npm install openskill@5.0.1 && node openskill.mjs > openskill.json
import { rate, rating } from "openskill";
import { bradleyTerryFull } from "openskill/models";

let seed = 1;
const below = (n) => (seed = (seed * 48271) % 2147483647) % n;

const club = Array.from({ length: 8 }, () => rating());
const games = Array.from({ length: 60 }, () => {
  const free = [...club.keys()];
  const players = Array.from({ length: 2 + below(4) }, () => free.splice(below(free.length), 1)[0]);
  const places = players.map(() => 1 + below(players.length));
  const after = rate(players.map((player) => [club[player]]), { model: bradleyTerryFull, rank: places }).flat();
  players.forEach((player, i) => (club[player] = after[i]));
  return JSON.stringify({ players, places, after });
});
console.log(`[\n${games.join(",\n")}\n]`);
