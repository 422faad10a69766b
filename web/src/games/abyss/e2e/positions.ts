import { prepare } from "./prepare";

export const profundis = { "de-profundis": "on" };
export const everything = { ...profundis, kraken: "on", leviathan: "on" };

const middle = {
  options: profundis,
  court: "yeti-captain miller corruptor oracle elder master-of-magic",
  available: "depths barracks coral-barrier",
  council: "crab-5 crab-2 squid-1 seahorse-2 seahorse-1 seahorse-4",
  tops: { deck: "squid-5 monster" },
  players: [
    {
      pearls: 4,
      keys: 1,
      hand: "crab-4 crab-3 crab-3 jellyfish-5 jellyfish-2 seahorse-3 shellfish-2 squid-2",
      free: "slaver gulper-taxman",
      federated: "crab-2 squid-3 shellfish-1",
      tokens: "token-3 token-2",
      locations: { chasm: "keeper reaper" },
    },
    {
      pearls: 3,
      hand: "squid-1 squid-4",
      free: "trader shaman",
      federated: "jellyfish-3 shellfish-4 seahorse-2",
      locations: { parliament: "treasurer diplomat" },
    },
    {
      pearls: 0,
      keys: 2,
      hand: "shellfish-3",
      free: "seeker landowner",
      federated: "jellyfish-1 seahorse-5 squid-2",
      tokens: "token-4",
      locations: { jail: "sage", sanctuary: "shepherd" },
    },
    {
      pearls: 2,
      free: "invoker traitor",
      federated: "jellyfish-1 jellyfish-4 squid-3 shellfish-1",
      locations: { dockworks: "vampire-tribune isopod-recluse" },
    },
  ],
};
const bots = ["me", "bot:easy", "bot:easy", "bot:easy"];
const yeti = [0, "recruit yeti-captain; pay crab-4; pay crab-3; done"];

/** Fills three more spaces of the border. */
function border({ border: { spaces }, leviathan_deck: deck }) {
  for (const lair of spaces.filter(({ leviathan }) => !leviathan).slice(2, 5)) lair.leviathan = deck.pop();
}

export const five = {
  ...middle,
  options: everything,
  seats: [...bots, "bot:easy"],
  border,
  loot: { megalodon: "loot-4 loot-7" },
  players: [
    { ...middle.players[0], hand: `${middle.players[0].hand} kraken-3 crab-4-dice squid-2-pearls`, nebulis: 1, sentinels: 1 },
    ...middle.players.slice(1),
    {
      pearls: 5,
      wounds: 3,
      nebulis: 2,
      hand: "kraken-2",
      free: "ferryman inheritor",
      federated: "seahorse-3 shellfish-2",
      locations: { megalodon: "outlaw grower" },
    },
  ],
};

/** An owner’s Outcast whose card has the most to show. */
const longNamed = {
  name: "outcasts.csv",
  text:
    "id,name_en,name_fr,cost,races,required_race,points,key_tokens,timing,price,power,n,arg\n" +
    "long,The Grand Chamberlain of the Forgotten Hadal Trenches,Le Grand Chambellan des fosses hadales oubliées," +
    "12,1,crab,12,3,turn,1,draw-allies,2,4\n",
};

const at = (table) => [prepare({ seats: bots, ...table }), () => true];
const rich = { ...middle, players: middle.players.with(0, { ...middle.players[0], keys: 3 }) };
const passes = (...seats) => seats.map((seat) => [seat, "pass"]);

/** The crowded table, played until a power of the lord that seat 0 recruits asks its question. Every seat is on one device. */
function asked(step, lord, { prefer = [], ...table } = {}) {
  const players = table.players ?? five.players;
  const request = () =>
    prepare({ ...five, seats: undefined, court: lord, ...table, players: players.with(0, { ...players[0], pearls: 14 }) });
  return [request, ({ view }) => view.question?.step === step, [new RegExp(`^recruit ${lord}`), ...prefer, /^done/]];
}

/** One position for each kind of decision: the table to make, the test that it has been reached, and any tap. */
export const positions = {
  opening: [{ game: "abyss", seats: ["me", "bot:easy"], options: profundis }, () => true],
  crowded: at(middle),
  offer: at({ ...middle, seats: ["bot:easy", "me", "bot:easy", "bot:easy"], moves: [[0, "explore"]] }),
  payment: [...at(middle), [], (page) => page.getByRole("button", { name: /^The Oracle|^L’Oracle/ }).click()],
  reward: at({ ...middle, state: { threat: 5 }, moves: [[0, "explore"], ...passes(1, 3), [0, "continue"], [0, "fight"]] }),
  location: at({ ...rich, moves: [[0, "council crab"]] }),
  drawn: at({
    ...rich,
    moves: [
      [0, "council crab"],
      [0, "draw 4"],
    ],
  }),
  reconquer: at({ ...middle, moves: [yeti] }),
  end: [
    prepare({ ...middle, seats: bots, state: { ending: "seventh", ender: 1 } }),
    ({ status }) => status === "over",
    [/^council/],
  ],
  five: at(five),
  fight: at({ ...five, tops: { deck: "monster" }, moves: [[0, "explore"]] }),
  search: at({
    ...five,
    moves: [yeti, [0, "leviathan-tokens 0"], [0, "reconquer megalodon"]],
    tops: { loot_deck: "loot-7", location_deck: "abyss" },
  }),
  "hunter-pile": asked("hunter-pile", "hunter", {
    players: five.players.with(2, { ...five.players[2], tokens: "token-4 token-key" }),
  }),
  "illusionist-take": asked("illusionist-take", "illusionist", { prefer: [/^give-up/] }),
  corruptor: asked("corruptor", "corruptor"),
  "replace-location": asked("replace-location", "yeti-captain", { emptied: "location_deck", prefer: [/^reconquer parliament/] }),
  "executioner-loss": asked("executioner-loss", "executioner", { prefer: [/^name jellyfish/] }),
  conspirator: at({
    ...five,
    players: five.players.with(0, { ...five.players[0], free: "slaver conspirator" }),
    state: { top_seen: [[0], []] },
  }),
  "long-name": at({
    options: profundis,
    content: [longNamed],
    court: "long",
    players: [{ hand: "crab-4 crab-3", pearls: 9 }, {}, {}, {}],
  }),
  liberator: asked("liberator", "liberator"),
};
