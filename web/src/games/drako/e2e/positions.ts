export const everything = { spiders: "on", mixed: "on", legends: "on" };
const table = (...seats) => ({ game: "drako", seats, options: everything });
export const two = table("me", "me:Benoît");
export const four = table("me", "me:Benoît", "me:Chloé", "me:Maximilien-Alexandre");

const asks =
  (decision, also = () => true) =>
  (state) =>
    state.view.decision === decision && also(state);
const busy = ({ view, seat }) =>
  view.kingdoms[seat].links.length >= 5 && view.kingdoms[seat].links.some(({ path }) => path.length > 2);
const steady = [/^cover/, /^offer/, /^draw/, /^explore/];

/** One position for each kind of decision: the table to make, the test that it has been reached, and the moves to prefer. */
export const positions = {
  arrange: [two, () => true],
  crowded: [four, asks("drawn", busy), steady],
  turn: [two, asks("turn", (state) => busy(state) && state.moves.some(({ move }) => move.startsWith("claim"))), steady],
  mixed: [two, asks("drawn", ({ moves }) => moves.some(({ detail }) => detail.corner))],
  orient: [two, asks("orient"), steady],
  claim: [two, asks("claim"), steady],
  offer: [four, asks("offer"), steady],
  spider: [four, asks("spider", ({ view }) => view.offers.length > 0), steady],
  end: [four, (state) => state.status === "over", steady],
};
