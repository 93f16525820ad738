import fc from "fast-check";
import { expect, test } from "vitest";
import { formatBoard, parseBoard } from "../rules/board.ts";
import { deal } from "../rules/deal.ts";
import { InputError } from "../rules/input.ts";
import { formatMoves, parseMoves } from "../rules/notation.ts";
import { replay } from "../rules/replay.ts";
import { solve } from "../solver/solve.ts";
import { dealtPosition, imported, numbered } from "./origin.ts";
import { formatPlayed, parsePasted, pastedGame } from "./pasted.ts";
import { formatReplayLink, parseReplayLink } from "./replay-link.ts";
import { attempt } from "./stored.ts";

const read = (text, index = 0) => pastedGame(parsePasted(text), index, numbered(617));
const BOARD = formatBoard(deal(1));

/** Wins from numbered deals, and from the middle of them as imported boards. */
const GAMES = [];
for (let number = 1; number <= 30; number++) {
  const { steps } = replay(deal(number), (await solve(deal(number))).moves);
  const moves = steps.map((step) => step.move);
  const cut = Math.min(number, steps.length - 2);
  GAMES.push(
    { deal: numbered(number), moves },
    { deal: imported(steps[cut].position), moves: moves.slice(cut + 1) },
  );
}

test("what is copied out is read back, as text and as a link", () => {
  for (const game of GAMES) {
    expect(read(formatPlayed(game))).toEqual(game);
    expect(read(formatBoard(dealtPosition(game.deal)))).toEqual({ ...game, moves: [] });
    expect(parseReplayLink(new URLSearchParams(formatReplayLink(game)))).toEqual(game);
  }
});

test("moves go to the deal that they name, or else to the game in play", () => {
  expect(read("1a 2b")).toEqual({ deal: numbered(617), moves: parseMoves("1a 2b") });
  expect(read("2c 3d").moves).toHaveLength(2);
  expect(read("#1\n6a\n#2 by me\n1a 1b", 1)).toEqual({
    deal: numbered(2),
    moves: parseMoves("1a 1b"),
  });
});

test("a board with numbered moves below it, as the command line prints them, is read", () => {
  const marked = BOARD.replace(/^(?=.)/gm, ": ");
  const moves = "  1. 6a    3♦ to a free cell\n  2. 6b    2♣ to a free cell, then A♣ 2♣ A♠ home";
  const game = read(`#1 is won in 49 moves\n\n${marked}\n${moves}\n`);
  expect([game.deal, formatMoves(game.moves)]).toEqual([numbered(1), "6a 6b"]);
});

test.each([
  ["Dear diary", "no board or solution here"],
  [" \n", "There is nothing to import"],
  [BOARD.replace("KD", "JD"), "Line 1: JD appears twice"],
  [BOARD.replace(" KD", ""), "The board is missing KD"],
  [`${BOARD.replace(" KD", "")}6a 6b`, "The board is missing KD"],
  [BOARD.replace("KD", "KX"), '"KX" is not a card'],
  [`${BOARD}KD`, "KD appears twice"],
  ["JD KD 2S", "The board is missing"],
  ["#1\n6a 6a", "Move 2: Cell a is full."],
  ["1a 9z", 'Move 2: "9z" is not a move.'],
  ["x".repeat(1_000_001), "larger than 1 MB"],
])("fault %# is named", (text, fault) => {
  expect(() => read(text)).toThrow(fault);
});

test.each([
  ["replay=&game=1", "no moves"],
  ["replay=6a6a&game=1", "Move 2: Cell a is full."],
  ["replay=6a6&game=1", 'Move 2: "6" is not a move.'],
  ["replay=6a", "not a game number"],
  ["replay=6a&board=AS", "missing"],
  ["replay=6a&game=1&rules=2", "another version"],
  [`replay=${"6a".repeat(2001)}&game=1`, "up to 2000 moves"],
])("bad link %# is refused", (query, fault) => {
  expect(() => parseReplayLink(new URLSearchParams(query))).toThrow(fault);
});

test("a Daily's link does not claim a date, which could be forged to dodge its warning", () => {
  const board = formatBoard(deal(900_000));
  const daily = { origin: { kind: "daily", date: "2026-12-25", board }, cells: 4 };
  const query = formatReplayLink({ deal: daily, moves: parseMoves("1a") });
  expect(parseReplayLink(new URLSearchParams(query)).deal).toEqual(imported(parseBoard(board)));
});

test.each([
  ["paste", formatPlayed, read],
  ["link", formatReplayLink, (text) => parseReplayLink(new URLSearchParams(text))],
])("a damaged %s is refused, or gives a legal game", (_, format, parse) => {
  const damaged = fc
    .tuple(fc.constantFrom(...GAMES.map(format)), fc.nat(300), fc.nat(9), fc.string())
    .map(([text, at, cut, junk]) => text.slice(0, at) + junk + text.slice(at + cut));
  fc.assert(
    fc.property(damaged, (text) => {
      const game = attempt(() => parse(text));
      if (game instanceof InputError) return;
      expect(replay(dealtPosition(game.deal), game.moves).status).not.toBe("illegal");
    }),
    { numRuns: 300 },
  );
});
