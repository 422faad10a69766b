import { expect, test } from "../../../../e2e/fixtures";
import { button } from "../../../../e2e/friends";
import { onPhone, outcome, tapIn, totals } from "../../../../e2e/pads";
import { api, expectAccessible } from "../../../../e2e/play";

async function choose(page, kind, typed) {
  await button(page, `Choose: ${kind}`).tap();
  await page.getByRole("searchbox").fill(typed);
  await page.locator("dialog .spot").tap();
  await button(page, "Done").tap();
}

test("a pad scores holdings, mirrors the neighbour's sanctuary, gives a tie to pearls, and knows the box", async ({
  visitor,
}) => {
  const page = await visitor(onPhone);
  await page.goto("/beside/abyss/pad");
  await page.getByLabel("Name of player 1").fill("<b>Ana</b>");
  await choose(page, "Lords", "geolier");
  await choose(page, "Locations", "megalodon");
  await page.getByLabel("5", { exact: true }).tap();
  await button(page, "Next: Player 2").tap();
  await choose(page, "Locations", "mirrors");
  await tapIn(page, ".pad-entry", ["Crab 2", "Crab 4", "Monster token: 3 points: one more"]);
  await expect(totals(page)).toHaveText(["12", "12"]);
  await expect(outcome(page)).toHaveText(/^<b>Ana<\/b> wins.*0, 7 · Player 2 0, 0$/);
  await tapIn(page, ".pad-entry", ["Pearls, for a tie: one more"]);
  await expect(outcome(page)).toHaveText(/^Player 2 wins.*most pearls/);

  // An outcast of the owner's box scores its points, and its bonus for as long as it is free.
  const text = "id,cost,races,required_race,points,key_tokens,timing,price,power,n,arg\nExile,8,2,-,6,0,end,-,bonus,3,location";
  await api(page, "/guests", { name: "Ana" });
  await page.request.put("/api/v1/box", { data: { files: [{ game: "abyss", name: "mine.csv", text }] } });
  await button(page, "Add an outcast worth 2").tap();
  await choose(page, "Outcasts", "exile");
  await expect(totals(page)).toHaveText(["12", "23"]);
  await page.getByLabel("Exile: still free").tap();
  await expect(totals(page)).toHaveText(["12", "20"]);
  await expectAccessible(page);
});
