import { decisionsOf, games, savedDecisions } from "../decisions";
import { expect, sizes, test } from "../fixtures";
import { api, fetchTable, liftCurtain, lit, prompt, reach } from "../play";
import { expectToFitPhone } from "./in-view";

/** French is the longer. */
const phone = { ...sizes.phone, locale: "fr-FR", reducedMotion: "reduce" };

/** What the saved positions lack: the fullest tables, and half-made moves. */
const fullest = {
  abyss: [
    "five",
    "payment",
    "reconquer",
    "conspirator",
    "long-name",
    "hunter-pile",
    "illusionist-take",
    "corruptor",
    "replace-location",
    "executioner-loss",
    "liberator",
  ],
  conspiracy: ["search"],
  drako: ["spider"],
  twister: ["army", "turn", "fought"],
};

/** A decision whose answer is a button of the prompt, and that answer. */
const mistakes = {
  abyss: ["saved-unsold", "take"],
  conspiracy: ["saved-swap", "no-swap"],
  drako: ["saved-claim", "no-claim"],
  twister: ["saved-action", "end"],
};

const outlook = { chance: 0.5, margin: -1.5 };
const why = { kind: "win", before: 0, count: 0, higher: false, good: false };
const adviceOf = (offer) => ({ move: offer.move, parts: [offer], why, ...outlook });

for (const game of games) {
  test(`every decision of ${game} is in view on a phone, upright and sideways`, async ({ visitor }) => {
    const page = await visitor(phone);
    const decisions = await decisionsOf(game);
    for (const name of [...Object.keys(savedDecisions(game)), ...fullest[game]]) {
      await reach(page, ...decisions[name]);
      await liftCurtain(page);
      const showHand = page.locator(".ab-hand > .button", { hasText: /^Voir/ });
      if (await showHand.isVisible()) await showHand.dispatchEvent("click");
      await expect(lit(page).first(), name).toBeAttached();
      await expectToFitPhone(page, name);
    }
  });

  test(`hints, a replay and a reviewed mistake of ${game} are in view on a phone`, async ({ visitor }) => {
    const page = await visitor(phone);
    const [name, answer] = mistakes[game];
    const [request] = savedDecisions(game)[name];
    await reach(page, { ...request, hints: true }, () => true);
    await liftCurtain(page);
    const { id, seq, seat, view, moves } = await fetchTable(page);
    await page.route("**/hint*", (route) => route.fulfill({ json: { suggestions: moves.slice(0, 3).map(adviceOf) } }));
    await page.locator(".tool-hint").click();
    await expect(page.locator("button.advised").first()).toBeVisible();
    await expectToFitPhone(page, "hints");

    const better = moves.find(({ move }) => move === answer);
    const played = moves.find((offer) => offer !== better);
    const next = await api(page, `/tables/${id}/moves`, { seq, seat, move: played.move });
    await api(page, `/tables/${id}/propose`, { seq: next.seq, topic: "abandon" });
    const mistake = {
      seq: seq + 1,
      seat,
      turn: 1,
      view,
      played: adviceOf(played),
      better: adviceOf(better),
      cost: 0.2,
      why,
      outlooks: { played: outlook, better: outlook },
    };
    await page.route("**/api/v1/tables/*/review", (route) =>
      route.fulfill({ json: { mistakes: [mistake, { ...mistake, seq: 0 }] } }),
    );
    await page.goto(`/t/${id}/replay?step=${seq}&seat=${seat}&coach`);
    await expect(page.locator(".prompt, .curtain")).toBeVisible();
    await liftCurtain(page);
    await expect(page.locator(`.prompt [data-move="${answer}"]`)).toBeVisible();
    await expectToFitPhone(page, "a mistake");

    await page.getByRole("button", { name: "Coup suivant" }).click();
    await expect(prompt(page)).toHaveText(/^Coup 1/);
    await expectToFitPhone(page, "a replay");
  });
}

test("five players of Abyss have the border and the locations in view too", async ({ visitor }) => {
  const page = await visitor(phone);
  await reach(page, ...(await decisionsOf("abyss")).five);
  const things = page.locator(".ab-border .ab-occupied, .ab-places .ab-tiles > .spot");
  await expect(things).toHaveCount(7);
  for (const thing of await things.all()) await expect(thing).toBeInViewport({ ratio: 0.95 });
});
