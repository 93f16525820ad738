import { expect, test } from "vitest";
import { parseMoves } from "../../rules/notation.ts";
import { replay } from "../../rules/replay.ts";
import { parseBoard } from "../../rules/text/played.ts";
import { setLanguage } from "./catalogue.ts";
import english from "./generated/all-en.ts";
import { spokenMove, writtenMove } from "./moves.ts";

setLanguage("en", english);

test("a move is announced with its automatic moves summed up", () => {
  const board = parseBoard("Foundations: H-T C-J D-J S-J\n: QC KC\n: JH KD\n: KH QH\n: KS QS QD");
  const { steps } = replay(board, parseMoves("2a 1b"));
  expect(spokenMove(steps[1])).toMatch(/^King of clubs to cell b\. \d cards went home\. You won!$/);
});

test("a run is written by its two ends", () => {
  const board = parseBoard(
    "Foundations: H-8 C-8 D-8 S-8\n: 9C 9D JD TS\n: 9H 9S QS\n: TC TD TH JC JH JS QC QD QH KC KD KH KS",
  );
  const { start, steps } = replay(board, parseMoves("12"));
  expect(writtenMove(start, steps[0])).toBe("J♦–10♠ onto Q♠");
});
