import fc from "fast-check";
import { expect, test } from "vitest";
import { deal } from "../../rules/deal.ts";
import { parseMove } from "../../rules/notation.ts";
import { play, type Step, settle } from "../../rules/play.ts";
import { memoryStore } from "../storage/store.ts";
import {
  branchesOf,
  formatLine,
  movedTo,
  parseLine,
  positionAt,
  type Tree,
  treeOf,
  withMoveTried,
  withoutLineInView,
  withSolution,
} from "./tree.ts";
import { KEPT, storeTriedLines, TRIED_LINES, triedLinesOf } from "./tried-lines.ts";

const START = settle(deal(617)).position;
const GAME = treeOf(START, parseLine(START, "1a 2b"));
const tryAt = (tree: Tree, at: number, moves: string): Tree =>
  moves
    .split(" ")
    .reduce(
      (next, word) => withMoveTried(next, play(positionAt(next, next.at), parseMove(word)) as Step),
      movedTo(tree, at),
    );
const solveAt = (tree: Tree, at: number, moves: string): Tree =>
  withSolution(movedTo(tree, at), parseLine(positionAt(tree, at), moves));
const lines = ({ tried }: Tree): string[] => tried.map(formatLine);

test("the game's own move adds nothing, and any other starts a line that then grows", () => {
  expect(tryAt(GAME, 0, "1a 2b")).toEqual({ ...GAME, at: 2 });
  const tree = tryAt(tryAt(tryAt(GAME, 1, "3b 4c"), 2, "5c"), 1, "2b 4c");
  expect(lines(tree)).toEqual(["1a 3b 4c", "1a 3b 5c", "1a 2b 4c"]);
  expect(tree.game).toBe(GAME.game);
  expect([...branchesOf(tree)].map(([at, found]) => [at, found.map(formatLine)])).toEqual([
    [1, ["1a 3b 4c"]],
  ]);
  expect(withoutLineInView(tree)).toMatchObject({ line: GAME.game, at: 2, tried: { length: 2 } });
});

test("a solution is marked, replaces the one before, and becomes the player's as they make it", () => {
  const tree = solveAt(solveAt(GAME, 1, "3b 4c"), 1, "4b 5c");
  expect([lines(tree), tree.at]).toEqual([["1a 4b* 5c*"], 1]);
  expect(lines(tryAt(tree, 1, "4b"))).toEqual(["1a 4b 5c*"]);
  expect(lines(solveAt(tryAt(tree, 1, "4b"), 1, "3b"))).toEqual(["1a 4b 5c*", "1a 3b*"]);
});

test("any text reads as a legal line, which writes as its start", () => {
  const word = fc.oneof(fc.constantFrom("1a", "2b*", "83", "a1", "*"), fc.string());
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const line = parseLine(START, words.join(" "));
      expect(parseLine(START, formatLine(line))).toEqual(line);
    }),
  );
  expect(formatLine(parseLine(START, "1a 2b* 3a 4c"))).toBe("1a 2b*");
});

test("two tabs add to the same deal's lines, and the oldest deal goes", () => {
  const store = memoryStore();
  storeTriedLines(store, "4:617", [], ["1a"]);
  storeTriedLines(store, "4:617", [], ["2a"]);
  storeTriedLines(store, "4:617", ["1a"], ["1a 2b"]);
  expect(triedLinesOf(store, "4:617")).toEqual(["2a", "1a 2b"]);
  for (let number = 1; number <= KEPT.deals; number++)
    storeTriedLines(store, `4:${number}`, [], ["1a"]);
  expect([triedLinesOf(store, "4:617"), triedLinesOf(store, "4:1")]).toEqual([[], ["1a"]]);
});

test("version 1 of the stored lines opens", () => {
  const stored = '{"version":1,"deals":[{"deal":"4:617","lines":["1a 2b*"]}]}';
  expect(TRIED_LINES.parse(stored)).toMatchObject({ value: { deals: [{ lines: ["1a 2b*"] }] } });
});
