import { expect, test } from "vitest";
import { editsLeadingTo, sortEdits, withEdits } from "./box-edits";

const file = (game, text) => ({ game, name: "cards.tsv", text });
const onServer = [file("a", "first"), file("b", "first")];

test("an edit is sent beside another game's change on the server", () => {
  const edits = editsLeadingTo([file("a", "offline"), file("b", "first")], onServer, []);
  const later = [file("a", "first"), file("b", "elsewhere")];
  expect(sortEdits(edits, later)).toEqual({ ready: edits, conflicts: [] });
  expect(withEdits(later, edits)).toEqual([file("b", "elsewhere"), file("a", "offline")]);
});

test("a removal is an edit, and an edit that was undone is none", () => {
  const removal = editsLeadingTo([file("b", "first")], onServer, []);
  expect(withEdits(onServer, removal)).toEqual([file("b", "first")]);
  expect(editsLeadingTo(onServer, onServer, removal)).toEqual([]);
});

test("a conflict stays one after a second edit, until the server holds the same files", () => {
  const later = [file("a", "elsewhere"), file("b", "first")];
  const first = editsLeadingTo([file("a", "offline"), file("b", "first")], onServer, []);
  const files = [file("a", "again"), file("b", "first")];
  const second = editsLeadingTo(files, later, first);
  expect(sortEdits(second, later)).toEqual({ ready: [], conflicts: second });
  expect(sortEdits(second, files)).toEqual({ ready: [], conflicts: [] });
});
