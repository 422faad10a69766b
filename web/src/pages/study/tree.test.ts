import { expect, test } from "vitest";
import { applyEdits, withEdit } from "./edits";
import { Tree } from "./tree";

/** A game whose step 4 was undone. Its turns begin after steps 1, 3 and 6. */
const steps = [
  [1, undefined, 1],
  [2, 1, 1],
  [3, 2, 2],
  [6, 3, 3],
  [7, 6, 3],
].map(([id, parent, number]) => ({ id, parent, played: true, turn: { number, seat: number % 2 } }));
const study = { steps };
const play = (parent, { move }) => (move === "slow" ? undefined : { move, turn: parent.turn });
const move = (id, parent, name = "go") => ({ kind: "move", id, parent, seat: 0, move: name });
const ids = (list) => list.map(({ id }) => id);
const mainLine = ({ tree }) => ids(tree.lineFrom(tree.start));

test("a step leads to its neighbours, by move and by turn", () => {
  const tree = new Tree(study);
  const from = (id) => Object.values(tree.destinations(tree.nearest(id))).map((step) => step?.id ?? 0);
  expect(from(1)).toEqual([0, 0, 0, 2, 3, 7]);
  expect(from(5)).toEqual([1, 1, 2, 6, 6, 7]);
  expect(from(6)).toEqual([1, 3, 3, 7, 7, 7]);
  expect(from(7)).toEqual([1, 6, 6, 0, 0, 0]);
});

test("a new move is a branch until it is made the main line, and goes with all that follows it", () => {
  const edits = [move(10, 2), move(11, 10), move(12, 10)];
  const { tree } = applyEdits(study, edits, play);
  expect([mainLine({ tree }), ids(tree.alternatives(tree.step(3))), tree.forkOf(tree.step(11)).id]).toEqual([
    ids(steps),
    [10],
    10,
  ]);
  expect(mainLine(applyEdits(study, [...edits, { kind: "promote", id: 12 }], play))).toEqual([1, 2, 10, 12]);
  const removed = applyEdits(study, [...edits, { kind: "remove", id: 10 }, { kind: "remove", id: 1 }], play);
  expect(removed.tree.study.steps).toEqual(steps);
});

test("a move that its host has not played holds back only what follows it", () => {
  const { tree, unplayed } = applyEdits(study, [move(10, 2, "slow"), move(11, 10), move(12, 3)], play);
  expect([unplayed.edit.id, ids(tree.study.steps).slice(steps.length)]).toEqual([10, [12]]);
});

test("whatever the edits, each step comes after its parent, and laying them over their own result loses no step", () => {
  let draw = 1;
  const pick = (list) => {
    draw = (draw * 48_271) % 2_147_483_647;
    return list[draw % list.length];
  };
  for (let round = 0; round < 50; round++) {
    let edits = [];
    for (let id = 10; id < 40; id++) {
      const at = pick(applyEdits(study, edits, play).tree.study.steps).id;
      const others = ["promote", "remove", "note"].map((kind) => ({ kind, id: at, ...(kind === "note" && { text: `${id}` }) }));
      edits = withEdit(edits, pick([move(id, at), move(id, at), move(id, at), ...others]));
    }
    const once = applyEdits(study, edits, play).tree.study;
    for (const [i, { parent }] of once.steps.entries())
      expect(i === 0 || ids(once.steps.slice(0, i)).includes(parent)).toBe(true);
    expect(new Set(applyEdits(once, edits, play).tree.study.steps)).toEqual(new Set(once.steps));
  }
});
