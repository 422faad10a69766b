/** Finds a component in a catalog, which lists every one that a view can name. */
export function byId<Entry extends { id: string }>(entries: Entry[], id: string): Entry {
  const entry = entries.find((candidate) => candidate.id === id);
  if (!entry) throw new Error(`the catalog has no ${id}`);
  return entry;
}

/** Each different card once, with how many there are of it. */
export function stacked<Card>(cards: Card[]): [Card, number][] {
  return [...new Set(cards)].map((card) => [card, cards.filter((other) => other === card).length]);
}

/** A number of points as it is printed: a negative one has a minus sign, not a hyphen. */
export const formatPoints = (points: number): string => (points < 0 ? `−${-points}` : String(points));

/** A change in points, with its sign. */
export function signed(points: number): string {
  return points < 0 ? formatPoints(points) : `+${points}`;
}

/** Takes out one copy of each card removed. */
export function without<Card>(cards: Card[], removed: Card[]): Card[] {
  return removed.reduce((rest, card) => (rest.includes(card) ? rest.toSpliced(rest.indexOf(card), 1) : rest), cards);
}
