import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { CONTEST } from "../play/contests.ts";
import { timeOf } from "../play/game.ts";
import { FINISHED_GAME } from "../record/finished.ts";
import { SAMPLES } from "../testing/samples.ts";
import { Format } from "./format.ts";
import { fromSave, SAVE, toSave } from "./save-format.ts";
import { DEFAULT_SETTINGS, SETTINGS } from "./settings.ts";

const SAVED_AT = { steady: 0, wall: 1_798_198_000_000 };
const FORMATS = [
  ["save1", SAVE],
  ["dailySave1", SAVE],
  ["save2", SAVE],
  ["finished1", FINISHED_GAME],
  ["contest1", CONTEST],
  ["settings1", SETTINGS],
];

test.each(FORMATS)("the sample %s opens and loses nothing", (name, format) => {
  const { version, savedAt, ranked, ...fields } = JSON.parse(SAMPLES[name]);
  expect(JSON.parse(format.write(format.parse(SAMPLES[name]).value))).toMatchObject(fields);
});

test("a save of version 1 gains its mode, its order and whether it is won", () => {
  const daily = JSON.parse(SAMPLES.dailySave1);
  const upgraded = [
    JSON.parse(SAMPLES.save1),
    daily,
    { ...daily, ranked: false, moves: "1a", times: [0] },
  ].map((save) => SAVE.read(save).value);
  expect(upgraded).toMatchObject([
    { mode: "ordinary", playOrder: SAVED_AT.wall, won: false, left: false },
    { mode: "ranked-daily", won: false },
    { mode: "unranked-daily", won: true },
  ]);
});

test("a game gives back the save that it came from", () => {
  const save = SAVE.parse(SAMPLES.save2).value;
  expect(toSave(fromSave(save, SAVED_AT).value, save.playOrder, SAVED_AT)).toEqual(save);
});

test("each older version passes through every later upgrade, in order", () => {
  const step = (letter) => (older) => ({ ...older, path: older.path + letter });
  const format = new Format(v.object({ path: v.string() }), [step("a"), step("b")]);
  const paths = [1, 2, 3].map((version) => format.read({ version, path: "" }).value.path);
  expect(paths).toEqual(["ab", "b", ""]);
});

test.each(FORMATS)("a later version of %s is known as one", (name, format) => {
  const later = { ...JSON.parse(SAMPLES[name]), version: format.version + 1 };
  expect(format.read(later).fault).toEqual({ code: "newer" });
});

test.each(FORMATS)("a damaged %s is refused, or opens as a sound one", (name, format) => {
  const fields = JSON.parse(SAMPLES[name]);
  const damaged = fc.oneof(
    fc.nat(SAMPLES[name].length).map((length) => SAMPLES[name].slice(0, length)),
    fc
      .tuple(fc.constantFrom(...Object.keys(fields)), fc.oneof(fc.jsonValue(), fc.nat()))
      .map(([field, value]) => JSON.stringify({ ...fields, [field]: value })),
  );
  let accepted = 0;
  fc.assert(
    fc.property(damaged, (text) => {
      const { value } = format.parse(text);
      if (!value) return;
      accepted++;
      expect(format.parse(format.write(value)).ok).toBe(true);
    }),
    { numRuns: 1000 },
  );
  expect(accepted).toBeGreaterThan(10);
});

test("a setting that is missing or unknown takes its default", () => {
  expect(SETTINGS.read({ version: 1, theme: "plaid", sounds: true }).value).toEqual({
    ...DEFAULT_SETTINGS,
    sounds: true,
  });
});

test("a save with a move that cannot be made names it", () => {
  const save = SAVE.parse(SAMPLES.save1.replace("1a 1b", "1a 1a")).value;
  expect(fromSave(save, SAVED_AT).fault).toEqual({ code: "bad_move", move: 2 });
});

test("a saved ranked clock has run on, and an unranked one has not", () => {
  const now = { steady: 0, wall: SAVED_AT.wall + 1000 };
  const later = (text) => timeOf(fromSave(SAVE.parse(text).value, now).value, now);
  expect([later(SAMPLES.dailySave1), later(SAMPLES.save1)]).toEqual([1500, 9000]);
});
