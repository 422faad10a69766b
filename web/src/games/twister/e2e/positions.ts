import { playedByBots } from "./bots";
import { prepared, tableAt } from "./prepare";

const two = ["me", "me:Benoît"];
const four = [...two, "me:Chloé", "me:Maximilien-Alexandre"];
const dealt = (options, seats = two) => ({ game: "twister", seats, options });
const asks = (decision) => (state) => state.view.decision === decision;

const played = async (seats, options, turn, decision = "action") =>
  tableAt(await playedByBots(seats.length, options, (view) => view.turn.number >= turn && view.decision === decision), seats);

export const piece = (page, token) => page.locator(`[data-token="${token}"] .spot`);
export const square = (page, at) =>
  page.locator(".tw-target").and(page.getByRole("button", { name: new RegExp(`square ${at}\\b`) }));
export const key = (page, name) => page.locator(".tw-keys").getByRole("button", { name: new RegExp(`^${name}\\b`) });

const chooseActor = (page) => page.locator(".tw-piece [data-lit]").last().click();

export const brawl = [
  "blue-warrior 7,3",
  "blue-sword 7,3",
  "blue-mekanork 8,4",
  "yellow-troll 8,3",
  "yellow-wizard 9,4",
  "yellow-armor 8,3",
];

/**
 * One position for each kind of decision: the table to make, the test that it has been reached, the moves to prefer,
 * and what to tap once it shows.
 */
export const positions = {
  army: [dealt({ army: "free" }), asks("army"), [], (page) => page.getByRole("button", { name: /^Arcan/ }).click()],
  rooms: [dealt({ rooms: "picked" }), asks("rooms")],
  starters: [dealt({}), asks("starters"), [], (page) => page.locator(".tw-tray [data-lit]").first().click()],
  hide: [dealt({}), (state) => state.view.players.every(({ in_reserve }) => in_reserve <= 7)],
  opening: [dealt({ setup: "quick" }), asks("card")],
  place: [dealt({ setup: "quick" }), asks("place"), [/^reveal/]],
  walk: [() => played(two, {}, 12), asks("action"), [], chooseActor],
  elements: [() => played(two, { army: "elements" }, 16), asks("action"), [], chooseActor],
  crowded: [async () => ({ ...(await played(four, { army: "dragons" }, 26)), hints: true }), asks("action")],
  three: [() => played(four.slice(0, 3), { army: "arcana" }, 14), asks("action"), [], chooseActor],
  turn: [
    tableAt(prepared(["blue-mekanork 5,5", "yellow-thief 7,2"], { marks: { "7,2 e": "|", "8,2 s": "###", "9,1": "O" } })),
    asks("action"),
    [],
    async (page) => {
      await piece(page, "blue-mekanork").click();
      await page.locator('[data-move="rotate blue-mekanork"]').click();
      await page.locator('[data-move$="turn b1 cw"]').dispatchEvent("click");
    },
  ],
  step: [tableAt(prepared(["blue-paladin 3,3", "blue-sword 3,3", "blue-rope 3,3"])), asks("step"), [/^move blue-paladin/]],
  fight: [tableAt(prepared(brawl)), asks("fight"), [/^attack blue-warrior/]],
  fought: [
    tableAt(prepared(brawl)),
    ({ view, seq }) => seq > 1 && view.decision === "action",
    [/^attack blue-warrior/, /^fight 0/],
  ],
  join: [tableAt(prepared([...brawl, "yellow-courtesan 7,2"])), asks("join"), [/^attack blue-warrior/]],
  orient: [
    tableAt(
      prepared(["blue-prophet 3,3"], {
        marks: { "7,2 e": "|", "9,1": "O" },
        rooms: { b1: { face_down: true, hidden: ["yellow-troll"] } },
      }),
    ),
    ({ view }) => view.action?.slot,
    [/^look/],
  ],
  end: [
    tableAt(prepared(["blue-goblin 20,3"], { points: [4, 3] })),
    (state) => state.status === "over",
    [/^move blue-goblin/, /^step e/],
  ],
};
