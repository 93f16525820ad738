import fc from "fast-check";
import { expect, test } from "vitest";
import { STANDARD_RULES } from "../../rules/variants.ts";
import { flatGame } from "../storage/schemas.ts";
import { madeUpRecord, recordFile } from "../testing/records.ts";
import { SAMPLES } from "../testing/samples.ts";
import { formatEntry, formatHeader, RecordFileError, RecordReader } from "./record-file.ts";
import { emptySummary, totalsOf, withGames } from "./summary.ts";

const GAMES = await madeUpRecord(23);
const FILE = recordFile(GAMES);

function read(text, pieceLength = 1000) {
  const reader = new RecordReader();
  for (let at = 0; at < text.length; at += pieceLength) {
    reader.read(text.slice(at, at + pieceLength));
  }
  return reader.end().games;
}

test("the sample file opens and loses nothing", () => {
  const lines = SAMPLES.recordFile1.trim().split("\n").slice(1);
  const written = recordFile(read(SAMPLES.recordFile1)).trim().split("\n").slice(1);
  expect(written.map((line) => JSON.parse(line))).toEqual(
    lines.map((line) => ({ ...JSON.parse(line), version: 2 })),
  );
});

test("a file is read in pieces of any size, with either line ending", () => {
  for (const length of [1, 77, 1e6]) expect(read(FILE, length)).toEqual(GAMES);
  expect(read(FILE.replaceAll("\n", "\r\n").trim())).toEqual(GAMES);
});

const changed = (index, change) => recordFile(GAMES.with(index, { ...GAMES[index], ...change }));

function faultIn(text) {
  try {
    read(text);
  } catch (error) {
    if (!(error instanceof RecordFileError)) throw error;
    return error.fault;
  }
}

const onLine = (line, cause) => ({ code: "bad_line", line, cause });
const badField = (line, field) => onLine(line, { code: "bad_field", field });

test.each([
  ["", { code: "empty" }],
  ["name,score\n", { code: "not_a_record" }],
  ["x".repeat(600_000), { code: "not_a_record" }],
  [FILE.replace(/"version":\d/, '"version":99'), { code: "newer" }],
  [formatHeader(250_001), { code: "too_many_games", most: 250_000 }],
  [formatHeader(1) + "x".repeat(600_000), { code: "long_line", line: 2 }],
  [FILE.slice(0, -9), onLine(24, { code: "garbled" })],
  [FILE.split("\n").slice(0, 4).join("\n"), { code: "cut_short", found: 3, expected: 23 }],
  [FILE.replace('"games":23', '"games":22'), { code: "extra_line", line: 24 }],
  [changed(4, { won: true }), badField(6, "won")],
  [
    changed(0, { moves: "1a 1a", times: [0, 0], moveCount: 2 }),
    onLine(2, { code: "bad_move", move: 2 }),
  ],
  [changed(0, { moveCount: 1, times: [0] }), badField(2, "moveCount")],
  [changed(0, { timeMs: 1 }), badField(2, "timeMs")],
  [changed(0, { rules: { ...STANDARD_RULES, cells: 9 } }), badField(2, "cells")],
  [changed(0, { origin: { kind: "number", number: 0 } }), badField(2, "origin")],
  [changed(0, { endedAt: 9e15 }), badField(2, "endedAt")],
])("fault %# is named", (text, fault) => {
  expect(faultIn(text)).toEqual(fault);
});

test("any damage to a game is refused, or leaves a file that opens again", () => {
  const stored = JSON.parse(formatEntry(GAMES[0]));
  const fields = fc.constantFrom(...Object.keys(stored));
  // Of any values at all, barely one in a hundred is accepted.
  const values = fc.oneof(fc.jsonValue(), fc.nat());
  let accepted = 0;
  fc.assert(
    fc.property(fields, values, (field, value) => {
      const text = formatHeader(1) + JSON.stringify({ ...stored, [field]: value });
      if (faultIn(text)) return;
      accepted++;
      expect(read(recordFile(read(text)))).toEqual(read(text));
    }),
    { numRuns: 1000 },
  );
  expect(accepted).toBeGreaterThan(20);
});

test("the totals do not depend on the order in which games arrive", () => {
  const unaided = GAMES.filter(({ won, hinted }) => won && !hinted);
  fc.assert(
    fc.property(fc.shuffledSubarray(GAMES, { minLength: GAMES.length }), (games) => {
      const summary = games.reduce(
        (sum, game) => withGames(sum, [game]),
        emptySummary(STANDARD_RULES),
      );
      expect(totalsOf(summary)).toEqual({
        played: 23,
        won: 19,
        wonWithHints: 3,
        streak: 3,
        longestStreak: 4,
        unaidedStreak: 2,
        longestUnaidedStreak: 4,
      });
      expect(summary.fewestMoves.moveCount).toBe(Math.min(...unaided.map((win) => win.moveCount)));
      expect(summary.fastest.timeMs).toBe(Math.min(...unaided.map((win) => win.timeMs)));
    }),
  );
});

test("a win that replaces a loss mends the streak, and is not a second game", () => {
  const win = { ...GAMES[0], id: GAMES[19].id, endedAt: GAMES[22].endedAt + 1 };
  const summary = withGames(withGames(emptySummary(STANDARD_RULES), GAMES), [win], [GAMES[19]]);
  expect(totalsOf(summary)).toMatchObject({ played: 23, won: 20, streak: 8, longestStreak: 8 });
});

test("neither an imported ending nor a win with hints takes a best from an unaided win", () => {
  const quick = { ...GAMES[1], moveCount: 1, timeMs: 1 };
  const ending = { ...quick, origin: { kind: "board", board: "" } };
  const summary = withGames(emptySummary(STANDARD_RULES), [
    GAMES[0],
    ending,
    { ...quick, hinted: true },
  ]);
  expect([summary.fewestMoves, summary.fastest]).toEqual([GAMES[0], GAMES[0]].map(flatGame));
});

test("the wins that set the best time are summed apart, so that their average is no faster", () => {
  const [win] = GAMES;
  const games = [
    { ...win, timeMs: 90_000 },
    { ...win, id: "hinted", hinted: true, timeMs: 2000 },
    { ...win, id: "lost", won: false, timeMs: 1000 },
  ];
  const { fastest, breakdown } = withGames(emptySummary(STANDARD_RULES), games);
  expect([fastest.timeMs, breakdown.unaided]).toEqual([90_000, { won: 1, winTimeMs: 90_000 }]);
});
