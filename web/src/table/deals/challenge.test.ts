import { expect, test } from "vitest";
import { challengeOf, challengeQuery, readChallenge } from "./challenge";

const table = {
  id: "secret",
  deal: "0123456789abcdefghjkmnpqrstv",
  options: { spiders: "on", target: "7" },
  my_seats: [1],
  seats: [
    { kind: "human", name: "Ben" },
    { kind: "human", name: "Zoé & co=1 #" },
    { kind: "bot", bot: "easy:50" },
  ],
  outcome: { score: -3, helped: true },
};
const read = (text) => readChallenge(new URLSearchParams(text), ["spiders", "target"]);

test("a link gives back its challenge, whatever a chat adds, and names neither the table nor the other people", () => {
  const challenge = challengeOf(table);
  expect(challenge).toMatchObject({ seats: ["bot:normal", "me", "bot:easy:50"], toBeat: { score: -3, helped: true } });
  const link = challengeQuery(challenge).toString();
  for (const text of [link, `${link}).`, `${link}&fbclid=x`]) expect(read(text)).toEqual(challenge);
  expect(link).not.toMatch(/secret|Ben/);
});

test("a link cut anywhere has lost its whole code", () => {
  const link = challengeQuery(challengeOf(table)).toString();
  for (let length = 0; length < link.length; length++) expect(read(link.slice(0, length)).code).not.toBe(table.deal);
});

test("no score is claimed without an outcome, or for a seat that a bot finished", () => {
  for (const rest of [{ outcome: undefined }, { result: { replaced: [1] } }]) {
    expect(challengeOf({ ...table, ...rest }).toBeat).toBeUndefined();
  }
  expect(read("beat=1e99&code=x").toBeat).toBeUndefined();
});
