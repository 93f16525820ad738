import { expect, test } from "vitest";
import { setupOf } from "../../../game/analysis/setup.ts";
import { imported, numbered } from "../../../game/origin.ts";
import { memoryStore } from "../../../game/storage/store.ts";
import { formatBoard } from "../../../rules/board-format.ts";
import { deal } from "../../../rules/deal.ts";
import { parseMoves } from "../../../rules/notation.ts";
import { replay } from "../../../rules/replay.ts";
import { cards } from "../../../rules/testing/games.ts";
import { makeRules, STANDARD_RULES } from "../../../rules/variants.ts";
import { setLanguage } from "../../text/catalogue.ts";
import english from "../../text/generated/all-en.ts";
import { Editor } from "./editor.ts";
import { EditorText } from "./editor-text.ts";

setLanguage("en", english);

const ROW_617 = "7D AD 5C 3S 5S 8C 2D AH";
const fresh = (tab = memoryStore()) => new Editor(tab, STANDARD_RULES);
const tap = (editor, tapped) => {
  for (const card of tapped) editor.take(card);
};

test("eight taps enter a numbered deal, which another game deals its own way", () => {
  const editor = fresh();
  tap(editor, cards(ROW_617));
  expect(editor.entered.value.deal).toEqual(numbered(617));
  editor.setRules(makeRules({ variant: "seahaven" }));
  expect(editor.entered.value.deal).toEqual(numbered(617, { variant: "seahaven" }));
  editor.undo();
  editor.undo();
  expect([editor.pack.value.length, editor.cursor.value]).toEqual([44, { pile: "1" }]);
});

test("a wrong card of the first row is mended in place, and the deal is then known", () => {
  const editor = fresh();
  tap(editor, cards(ROW_617.replace("5C", "6C")));
  expect(editor.entered.value).toBeUndefined();
  editor.touchCard(cards("6C")[0]);
  tap(editor, cards("5C"));
  expect(editor.entered.value.deal).toEqual(numbered(617));
});

test("a game under way is entered pile by pile, through a reload and with a card skipped", () => {
  const { position } = replay(deal(2), parseMoves("6a 64 62 7b"));
  const tab = memoryStore();
  let editor = fresh(tab);
  editor.setOrder("columns");
  const [skipped, under] = position.columns[0].slice(2);
  for (const column of position.columns) {
    tap(
      editor,
      column.filter((card) => card !== skipped),
    );
    editor.nextColumn();
  }
  tap(
    editor,
    position.cells.filter((card) => card !== null),
  );
  editor = fresh(tab);
  editor.insertAt(under);
  tap(editor, [skipped]);
  editor.touchSpot({ pile: "h" });
  tap(editor, editor.pack.value);
  expect(editor.entered.value.deal).toEqual(imported(position));
});

test("there is nothing to solve until every doubt is settled", () => {
  const editor = fresh();
  const [first, second, third] = cards("7D AD 5C");
  editor.show(setupOf(deal(617), [first, second, third]));
  for (const card of [first, second]) editor.touchCard(card);
  expect([editor.entered.value, editor.setup.value.columns[0][0]]).toEqual([undefined, second]);
  editor.confirm([third]);
  expect(editor.entered.value.deal.origin.kind).toBe("board");
});

test.each([
  ["617", 617, ""],
  [ROW_617.toLowerCase(), 617, ""],
  [formatBoard(deal(2_000_000_000)), 2_000_000_000, ""],
  ["#617\n8-3", 617, "83"],
  ["6a", 1, "6a"],
])("text %# puts its game on the table", (written, number, moves) => {
  const editor = fresh();
  const text = new EditorText(editor, () => ({ deal: 1, position: deal(1) }));
  text.paste(written);
  expect(editor.entered.value).toEqual({ deal: numbered(number), moves: parseMoves(moves) });
  expect([text.fault.value, text.isShown.value]).toEqual(["", false]);
});

test("a bad text is shown with its cause, and leaves the cards alone", () => {
  const editor = fresh();
  const text = new EditorText(editor, () => ({ position: deal(1) }));
  tap(editor, cards("KS"));
  text.paste(formatBoard(deal(1)).replace(" KD", ""));
  expect([text.fault.value, text.isShown.value]).toEqual(["These cards are missing: KD.", true]);
  expect(editor.pack.value).toHaveLength(51);
});
