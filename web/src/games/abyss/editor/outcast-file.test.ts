import { expect, test } from "vitest";
import { Server } from "../../../../e2e/server";
import { t } from "../messages/box";
import { fileOf } from "./outcast-file";

test("the form writes cards that the server reads back, whatever power and timing a card is given", async () => {
  const server = await new Server().start();
  const read = async (files) =>
    (await fetch(`${server.url}/api/v1/games/abyss/inventory`, { method: "POST", body: JSON.stringify({ files }) })).json();
  try {
    const house = await read([]);
    expect((await read([fileOf(house.outcasts, house)])).outcasts).toEqual(house.outcasts);
    const gardener = house.outcasts.at(-1);
    const cards = house.powers.flatMap(({ power, timings }) =>
      timings.map((timing) => {
        expect(timings.length === 1 || t.has(`timing.${timing}`), timing).toBe(true);
        return {
          ...gardener,
          power,
          n: 3,
          card: { ...gardener.card, id: `${power}-${timing}`, timing, name: { en: '"A", b', fr: "#;é" } },
        };
      }),
    );
    const { outcasts } = await read([fileOf(cards, house)]);
    expect(outcasts.map(({ card, power, house }) => ({ card, power, house }))).toEqual(
      cards.map(({ card, power }) => ({ card, power })),
    );
  } finally {
    await server.remove();
  }
});
