import { expect, test } from "vitest";
import { parseBoard } from "../rules/board.ts";
import { parseMoves } from "../rules/notation.ts";
import { replay } from "../rules/replay.ts";
import { describeStep } from "./speech.ts";
import { WinningLine } from "./winning-line.ts";

const BOARD = parseBoard("Foundations: H-T C-J D-J S-J\n: QC KC\n: JH KD\n: KH QH\n: KS QS QD");
const after = (moves) => replay(BOARD, parseMoves(moves)).position;

test("a loop in a line is skipped, and positions off it are not known", () => {
  const line = new WinningLine(BOARD, parseMoves("2a ab ba 1b"));
  expect(line.from(after("")).map((step) => step.move)).toEqual(parseMoves("2a 1b"));
  expect(line.from(after("2a"))).toHaveLength(1);
  expect(line.from(after("1a"))).toBeUndefined();
});

test("another choice of empty cell stays on the line", () => {
  const line = new WinningLine(BOARD, parseMoves("2a 1b"));
  expect(line.from(after("2b")).map((step) => step.move)).toEqual(parseMoves("1a"));
});

test("a line that does not win is refused", () => {
  expect(() => new WinningLine(BOARD, parseMoves("1a"))).toThrow("No win");
});

test("a move is announced with its automatic moves summed up", () => {
  const { steps } = replay(BOARD, parseMoves("2a 1b"));
  expect(describeStep(steps[1])).toMatch(
    /^King of clubs to cell b\. \d cards went home\. You won!$/,
  );
});
