// Each ability, object and terrain, through the board's own controls.
import { expect, test } from "../../../../e2e/fixtures";
import { api, fetchTable, liftCurtain, move, reach } from "../../../../e2e/play";
import { key, piece, square } from "./positions";
import { prepared, tableAt } from "./prepare";

const faceDown = { b1: { face_down: true } };
const library = { marks: { "2,1": "L" }, rooms: { a1: { scrolls: [{ token: "white-charm-scroll", cell: "0,0" }] } } };

/**
 * A name; the tokens, the first of which is tapped; what else is prepared; the taps that follow; and what the log must then
 * say. A tap is a square, a move's name, or the start of a label in the tray.
 */
const scenes = {
  characters: [
    ["Acrobat", ["blue-acrobat 2,2"], { marks: { "3,2": "^", "3,3": "C" } }, ["Vault", "3,4"], "Acrobat vaults to 3,4"],
    ["Barbarian", ["blue-barbarian 2,2", "yellow-prophet 3,2 wounded"], {}, ["3,2", "fight 0"], "Prophet dies: 2 points for Ana"],
    ["Cleric", ["blue-cleric 2,2", "blue-warrior 3,2 wounded"], {}, ["Heal", "3,2"], "Cleric heals Warrior"],
    [
      "Courtesan",
      ["blue-warrior 2,2", "yellow-goblin 3,2", "blue-courtesan 4,2"],
      {},
      ["3,2", "join"],
      "Courtesan joins the combat",
    ],
    ["Red Dragon", ["blue-red-dragon 1,2", "yellow-goblin 12,2"], {}, ["Breathe", "12,2"], "Goblin dies"],
    [
      "Elf Scout",
      ["blue-elf-scout 1,1"],
      { marks: { "1,1 s": "---", "2,1": "O", "3,1": "O" } },
      ["8,1"],
      "Elf Scout moves to 8,1",
    ],
    [
      "Water Elemental",
      ["blue-water-elemental 1,2"],
      { marks: { "3,2": "~", "4,2": "~" } },
      ["4,2"],
      "Water Elemental moves to 4,2",
    ],
    ["Fire Elemental", ["blue-fire-elemental 1,2"], { marks: { "3,2": "^" } }, ["3,2"], "Fire Elemental moves to 3,2"],
    ["Ghost", ["blue-ghost 2,2", "yellow-troll 4,2"], { marks: { "2,2 e": "|" } }, ["5,2"], "Ghost moves to 5,2"],
    ["Goblin and Treasure", ["blue-goblin 20,3", "blue-treasure 20,3"], {}, ["21,3"], "Goblin escapes with Treasure: 3 points"],
    [
      "Golem",
      ["blue-golem 2,2"],
      { marks: { "2,2 e": "|" } },
      ["Break wall", "break-wall blue-golem; side e"],
      "Golem breaks a wall",
    ],
    [
      "Warrior",
      ["blue-warrior 2,2"],
      { marks: { "2,2 s": "###" } },
      ["Break", "break-portcullis blue-warrior; side s"],
      "Warrior breaks a portcullis",
    ],
    [
      "Illusionist",
      ["blue-illusionist 2,2"],
      {},
      ["Illusion", "Rubble", "6,2", "Illusion", "Rubble", "Take back"],
      "takes back an illusion: Rubble",
    ],
    ["Wizard", ["blue-wizard 1,2", "yellow-troll 2,2"], { marks: { "3,2": "^" } }, ["5,2"], "Wizard moves to 5,2"],
    [
      "Magophage",
      ["blue-wizard 3,2", "yellow-magophage 5,3"],
      { marks: { "5,2": "O" } },
      ["5,2", "confirm"],
      "Wizard dies (Pit)",
    ],
    [
      "Weapon Master",
      ["blue-weapon-master 2,2", "yellow-cleric 3,2"],
      {},
      ["3,2", "fight 4"],
      "Benoît must show the card first: +4",
    ],
    ["Mekanork", ["blue-mekanork 5,5"], {}, ["Turn", "rotate blue-mekanork; turn a1 ccw"], "Mekanork turns A1 anticlockwise"],
    ["Paladin", ["blue-paladin 1,2", "blue-sword 2,2", "blue-rope 3,2"], {}, ["5,2"], "Paladin picks up Rope"],
    ["Wall-Walker", ["blue-wall-walker 2,2"], { marks: { "2,2 e": "|" } }, ["Cross wall", "3,2"], "crosses a wall to 3,2"],
    [
      "Pickpocket",
      ["blue-pickpocket 2,2", "yellow-paladin 3,2", "yellow-sword 3,2", "yellow-key 3,2"],
      {},
      ["Steal", "3,2", "Steal, Key"],
      "Pickpocket steals Key",
    ],
    [
      "Prophet",
      ["blue-prophet 2,2"],
      { rooms: faceDown },
      ["Foresee", "look blue-prophet; room b1", "orient 2", "5,2", "reveal blue-prophet; room b1"],
      "Prophet reveals B1",
    ],
    [
      "Telekineticist",
      ["blue-telekineticist 1,1", "blue-rope 2,4", "blue-sword 3,3"],
      {},
      ["Telekinesis", "Sword", "6,3"],
      "levitates Sword",
    ],
    ["Troll", ["blue-troll 2,2 wounded"], {}, ["Regenerate"], "Troll regenerates"],
    [
      "Thief",
      ["blue-thief 2,2"],
      { marks: { "2,2 e": "#", "3,2": "O" } },
      ["Portcullis", "portcullis blue-thief; side e", "3,2"],
      "Thief moves to 3,2",
    ],
  ],
  objects: [
    [
      "Ring of Repulsion",
      ["blue-cleric 2,2", "blue-repulsion-ring 2,2", "yellow-troll 3,2"],
      { marks: { "4,2": "O" } },
      ["Repel", "3,2"],
      "Troll dies (Pit)",
    ],
    ["Teleportation Ring", ["blue-cleric 2,2", "blue-teleportation-ring 2,2"], {}, ["Teleport", "9,4"], "teleports to 9,4"],
    [
      "Sword and Armor",
      ["blue-warrior 2,2", "blue-sword 2,2", "yellow-troll 3,2 wounded", "yellow-armor 3,2"],
      {},
      ["3,2", "fight 0"],
      "Attack 4 + 0 = 4, defence 1",
    ],
    [
      "Fireball Wand",
      ["blue-wizard 1,2", "blue-fireball-wand 1,2", "yellow-troll 9,2"],
      {},
      ["Fireball", "9,2"],
      "Wizard burns Troll",
    ],
    ["Seven-League Boots", ["blue-troll 11,2", "blue-seven-league-boots 11,2"], {}, ["Boots", "21,2"], "Troll escapes"],
    ["Fire Shield", ["blue-warrior 2,2", "blue-fire-shield 2,2"], { marks: { "3,2": "R" } }, ["5,2"], "Warrior moves to 5,2"],
    [
      "Key",
      ["blue-cleric 2,2", "blue-key 2,2"],
      { marks: { "2,2 e": "#" } },
      ["Portcullis", "portcullis blue-cleric; side e"],
      "Cleric opens a portcullis",
    ],
    [
      "Rope",
      ["blue-cleric 2,2", "blue-rope 2,2"],
      { marks: { "3,2": "C" } },
      ["Step by step", "step e blue-rope", "Leave Rope", "step e", "stop"],
      "Cleric leaves Rope",
    ],
    [
      "Elemental Scroll",
      ["blue-wizard 2,2", "blue-elemental-scroll 2,2"],
      { marks: { "5,2": "~" } },
      ["Summon", "5,2"],
      "summons Water Elemental",
    ],
    [
      "Scroll of Inversion",
      ["blue-wizard 2,2", "blue-inversion-scroll 2,2"],
      {},
      ["Swap rooms", "invert blue-wizard; room b1"],
      "makes A1 and B1 change places",
    ],
    [
      "Charm Scroll",
      ["blue-wizard 1,1", "blue-charm-scroll 1,1", "yellow-troll 4,4"],
      { marks: { "5,4": "R" } },
      ["Charm", "4,4", "yellow-troll", "5,4"],
      "Troll dies (Falling rocks): 1 point for Ana",
    ],
    [
      "Scroll of Confusion",
      ["blue-warrior 2,2", "yellow-troll 3,2", "blue-prophet 1,4", "blue-confusion-scroll 1,4"],
      {},
      ["3,2", "confuse blue-prophet"],
      "will be drawn at random",
    ],
    [
      "Scroll of Reconstruction",
      ["blue-wizard 2,2", "blue-reconstruction-scroll 2,2", "blue-key"],
      {},
      ["Reconstruct", "Reconstruct, Key"],
      "gets back Key",
    ],
    ["Speed Potion", ["blue-goblin 2,2", "blue-speed-potion 2,2"], {}, ["Potion"], "Goblin gains 4 actions"],
    [
      "Dragonslayer",
      ["blue-paladin 2,2", "blue-dragonslayer 2,2", "yellow-red-dragon 3,2"],
      {},
      ["3,2", "fight 0", "fight 0"],
      "Red Dragon dies: 2 points",
    ],
  ],
  terrains: [
    ["Library", ["blue-warrior 1,1"], library, ["Search"], "finds Charm Scroll"],
    ["Fountain", ["blue-warrior 2,2 wounded"], { marks: { "3,2": "F" } }, ["Drink"], "drinks at the fountain"],
    [
      "Pedestal",
      ["blue-warrior 2,2"],
      { marks: { "3,2": "T" }, rooms: { a1: { potion: true } } },
      ["Take potion", "3,2"],
      "takes Speed Potion",
    ],
    ["Water", ["blue-thief 2,2", "blue-sword 2,2"], { marks: { "3,2": "~" } }, ["3,2"], "Thief leaves Sword"],
    ["Small bridge", ["blue-troll 2,2"], { marks: { "3,2": "=~=" } }, ["3,2"], "The bridge breaks"],
    [
      "Pentacle",
      ["blue-goblin 1,1"],
      { marks: { "2,2": "P", "3,2": "P", "2,3": "P", "3,3": "P" } },
      ["2,2"],
      "holds the pentacle’s point",
    ],
    [
      "Stairs",
      ["blue-warrior 2,2", "yellow-troll 3,2 wounded"],
      { marks: { "2,2": "S" } },
      ["3,2", "fight 0"],
      "Attack 2 + 0 = 2",
    ],
  ],
};

function target(page, tap) {
  if (tap === "confirm") return page.locator("[data-confirm]");
  if (/^\d/.test(tap)) return square(page, tap);
  if (/^yellow-/.test(tap)) return piece(page, tap);
  return /^[A-Z]/.test(tap) ? key(page, tap).first() : move(page, tap);
}

/** Waits for something to be lit, lifting any curtain that falls first. */
async function tapOn(page, locator) {
  await expect(async () => {
    await liftCurtain(page);
    expect(await locator.and(page.locator("[data-lit], [data-confirm]")).count()).toBe(1);
  }).toPass({ intervals: [20], timeout: 15_000 });
  await locator.click();
}

for (const [group, list] of Object.entries(scenes)) {
  test(`the ${group} work by clicking`, async ({ visitor }) => {
    const page = await visitor();
    for (const [name, tokens, extras, taps, told] of list) {
      await test.step(name, async () => {
        await reach(page, tableAt(prepared(tokens, extras)), () => true);
        await tapOn(page, piece(page, tokens[0].split(" ")[0]));
        for (const tap of taps) {
          const { seq } = await fetchTable(page);
          await tapOn(page, target(page, tap));
          // The same card is lit for one seat and then for the other.
          if (tap.startsWith("fight")) await expect.poll(async () => (await fetchTable(page)).seq).toBeGreaterThan(seq);
        }
        await expect(async () => {
          await liftCurtain(page);
          // It must not wait for the log, since another curtain may have fallen.
          const [log = ""] = await page.getByRole("log").allInnerTexts();
          expect(log.replace(/\s+/g, " ").replace(/ to [A-D]\d \((.*?)\)/g, " to $1")).toContain(told);
        }).toPass({ intervals: [20], timeout: 15_000 });
      });
    }
  });
}

test("mist and the anti-magic room keep a fireball from being offered, and say why", async ({ visitor }) => {
  const page = await visitor();
  const tokens = ["blue-wizard 1,2", "blue-fireball-wand 1,2", "yellow-troll 12,2"];
  for (const [marks, name, why] of [
    [{ "4,2": "M" }, /^Mist/, "Blocks sight"],
    [{ "8,4": "A" }, /^Anti-magic/, "No magic works"],
  ]) {
    await reach(page, tableAt(prepared(tokens, { marks })), () => true);
    await page.getByRole("button", { name }).hover();
    await expect(page.getByRole("tooltip")).toContainText(why);
    await piece(page, "blue-wizard").click();
    await expect(key(page, "Move")).toBeVisible();
    await expect(key(page, "Fireball")).toHaveCount(0);
  }
  expect((await api(page, "/tables")).every(({ prepared: flagged }) => flagged)).toBe(true);
});
