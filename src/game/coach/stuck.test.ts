import fc from "fast-check";
import { expect, test } from "vitest";
import { legalMoves } from "../../rules/choices.ts";
import { deal } from "../../rules/deal.ts";
import { parseMoves } from "../../rules/notation.ts";
import { play } from "../../rules/play.ts";
import { isWon, positionKey } from "../../rules/position.ts";
import { replay } from "../../rules/replay.ts";
import { anyFamilyGame, sketch, WIN_2 } from "../../rules/testing/games.ts";
import { isReversible, optionsAt } from "../../solver/puzzles/options.ts";
import { isStuck } from "./stuck.ts";

const after = (number, moves) => replay(deal(number), parseMoves(moves)).position;
const stepsAt = (position) => legalMoves(position).map((move) => play(position, move));

/** Every position that legal moves reach, or undefined if there are more than `most`. */
function reach(start, most) {
  const reached = new Map([[positionKey(start), start]]);
  for (const position of reached.values()) {
    for (const step of stepsAt(position)) reached.set(positionKey(step.position), step.position);
    if (reached.size > most) return undefined;
  }
  return reached;
}

/** Plays on until each move that is left can be taken straight back. */
function runOut(position) {
  const step = optionsAt(position).find((option) => !isReversible(position, option));
  return step ? runOut(step.position) : position;
}

test("game 1 is stuck after six careless moves, and not after five", () => {
  expect(isStuck(after(1, "2c 1a 4d ab 8a"))).toBe(false);
  expect(isStuck(after(1, "2c 1a 4d ab 8a 58"))).toBe(true);
});

test("a card that can only go to and fro is no move, unless it uncovers one", () => {
  const columns = ["KC 9H 8S", "KS 9D", "3C", "3D", "3H", "3S", "5C", "5S"];
  expect(isStuck(sketch(columns, "KD KH JC JS"))).toBe(true);
  expect(isStuck(sketch(columns.with(7, "TC"), "KD KH 5S 7S"))).toBe(false);
});

test("a won game is not stuck", () => {
  expect(isStuck(after(2, WIN_2))).toBe(false);
});

test("a move is reversible exactly when a legal move leads back", () => {
  const check = ({ position }) => {
    for (const step of stepsAt(position)) {
      const keys = [step, ...stepsAt(step.position)].map((next) => positionKey(next.position));
      expect(isReversible(position, step)).toBe(keys.includes(positionKey(position)));
    }
  };
  fc.assert(fc.property(anyFamilyGame, check), { seed: 12, numRuns: 25 });
});

test("in any game, stuck means that every position in reach leads back", () => {
  const seen = { stuck: 0, shuttling: 0, free: 0 };
  const check = (game) => {
    const position = runOut(game.position);
    const reached = reach(position, 20);
    if (!reached || isWon(position)) return;
    const key = positionKey(position);
    const isClosed = [...reached.values()].every((other) => reach(other, 20).has(key));
    expect(isStuck(position)).toBe(isClosed);
    seen[isClosed ? (reached.size > 1 ? "shuttling" : "stuck") : "free"]++;
  };
  fc.assert(fc.property(anyFamilyGame, check), { seed: 12, numRuns: 60 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});
