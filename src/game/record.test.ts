import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../rules/input.ts";
import { formatHeader, RecordReader } from "./record-file.ts";
import { attempt } from "./stored.ts";
import { emptyTally, totalsOf, withGames } from "./tally.ts";
import { madeUpRecord, recordFile } from "./testing/records.ts";
import { SAMPLES } from "./testing/samples.ts";

const GAMES = await madeUpRecord(23);
const FILE = recordFile(GAMES);

function read(text, pieceLength = 1000) {
  const reader = new RecordReader();
  for (let at = 0; at < text.length; at += pieceLength) {
    reader.read(text.slice(at, at + pieceLength));
  }
  return reader.end();
}

test("the sample file opens and loses nothing", () => {
  expect(recordFile(read(SAMPLES.recordFile))).toBe(SAMPLES.recordFile);
});

test("a file is read in pieces of any size, with either line ending", () => {
  for (const length of [1, 77, 1e6]) expect(read(FILE, length)).toEqual(GAMES);
  expect(read(FILE.replaceAll("\n", "\r\n").trim())).toEqual(GAMES);
});

const changed = (index, change) => recordFile(GAMES.with(index, { ...GAMES[index], ...change }));

test.each([
  ["", "it is empty"],
  ["name,score\n", "not a FreeCell record"],
  ["x".repeat(600_000), "not a FreeCell record"],
  [FILE.replace('"version":1', '"version":2'), "a newer version wrote it"],
  [formatHeader(250_001), "up to 250,000 games"],
  [formatHeader(1) + "x".repeat(600_000), "on line 2, it is too long"],
  [FILE.slice(0, -9), "on line 24, it is cut short"],
  [FILE.split("\n").slice(0, 4).join("\n"), "it ends after 3 of its 23 games"],
  [FILE.replace('"games":23', '"games":22'), "on line 24, it is one game more"],
  [changed(4, { won: true }), 'on line 6, its "won"'],
  [changed(0, { moves: "1a 1a" }), "on line 2, move 2 cannot be made"],
  [changed(0, { moveCount: 1, times: [0] }), '"moveCount"'],
  [changed(0, { timeMs: 1 }), '"timeMs"'],
  [changed(0, { cells: 9 }), "0 to 4 free cells"],
  [changed(0, { endedAt: 9e15 }), '"endedAt"'],
])("fault %# is named", (text, fault) => {
  expect(() => read(text)).toThrow(fault);
});

test("any damage to a game is refused, or leaves a file that opens again", () => {
  const fields = fc.constantFrom(...Object.keys(GAMES[0]));
  fc.assert(
    fc.property(fields, fc.jsonValue(), (field, value) => {
      const games = attempt(() => read(recordFile([{ ...GAMES[0], [field]: value }])));
      if (!(games instanceof InputError)) expect(read(recordFile(games))).toEqual(games);
    }),
    { numRuns: 500 },
  );
});

test("the totals do not depend on the order in which games arrive", () => {
  const unaided = GAMES.filter(({ won, hinted }) => won && !hinted);
  fc.assert(
    fc.property(fc.shuffledSubarray(GAMES, { minLength: GAMES.length }), (games) => {
      const tally = games.reduce((sum, game) => withGames(sum, [game]), emptyTally(4));
      expect(totalsOf(tally)).toEqual({
        played: 23,
        won: 19,
        wonWithHints: 3,
        streak: 3,
        longestStreak: 4,
      });
      expect(tally.fewestMoves.moveCount).toBe(Math.min(...unaided.map((win) => win.moveCount)));
      expect(tally.fastest.timeMs).toBe(Math.min(...unaided.map((win) => win.timeMs)));
    }),
  );
});

test("a win that replaces a loss mends the streak, and is not a second game", () => {
  const win = { ...GAMES[0], id: GAMES[19].id, endedAt: GAMES[22].endedAt + 1 };
  const tally = withGames(withGames(emptyTally(4), GAMES), [win], [GAMES[19]]);
  expect(totalsOf(tally)).toMatchObject({ played: 23, won: 20, streak: 8, longestStreak: 8 });
});

test("neither an imported ending nor a win with hints takes a best from an unaided win", () => {
  const quick = { ...GAMES[1], moveCount: 1, timeMs: 1 };
  const ending = { ...quick, origin: { kind: "board", board: "" } };
  const tally = withGames(emptyTally(4), [GAMES[0], ending, { ...quick, hinted: true }]);
  expect([tally.fewestMoves, tally.fastest]).toEqual([GAMES[0], GAMES[0]]);
});
