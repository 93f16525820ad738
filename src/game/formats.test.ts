import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_DEAL } from "../rules/deal.ts";
import { InputError } from "../rules/input.ts";
import { readFinished } from "./finished.ts";
import { timeOf } from "./game.ts";
import { formatGameLink, parseGameLink } from "./link.ts";
import { numbered } from "./origin.ts";
import { formatSave, parseSave } from "./save.ts";
import { formatSettings, parseSettings } from "./settings.ts";
import { attempt, NewerFormatError, parseFields } from "./stored.ts";
import { SAMPLES } from "./testing/samples.ts";

const parseFinished = (text) => readFinished(parseFields(text));
const FORMATS = [
  ["save", parseSave, formatSave],
  ["dailySave", parseSave, formatSave],
  ["finished", parseFinished, JSON.stringify],
  ["settings", parseSettings, formatSettings],
];

test.each(FORMATS)("the sample %s opens and loses nothing", (name, parse, format) => {
  expect(JSON.parse(format(parse(SAMPLES[name])))).toEqual(JSON.parse(SAMPLES[name]));
});

test.each(FORMATS)("a later version of %s is known as one", (name, parse) => {
  expect(() => parse(SAMPLES[name].replace('"version":1', '"version":2'))).toThrow(
    NewerFormatError,
  );
});

test.each(FORMATS)("a damaged %s is refused, or opens as a sound one", (name, parse, format) => {
  const fields = JSON.parse(SAMPLES[name]);
  const damaged = fc.oneof(
    fc.nat(SAMPLES[name].length).map((length) => SAMPLES[name].slice(0, length)),
    fc
      .tuple(fc.constantFrom(...Object.keys(fields)), fc.jsonValue())
      .map(([field, value]) => JSON.stringify({ ...fields, [field]: value })),
  );
  fc.assert(
    fc.property(damaged, (text) => {
      const opened = attempt(() => parse(text));
      if (!(opened instanceof InputError)) expect(parse(format(opened))).toBeTruthy();
    }),
    { numRuns: 500 },
  );
});

test("a save with a move that cannot be made names it", () => {
  expect(() => parseSave(SAMPLES.save.replace("1a 1b", "1a 1a"))).toThrow("move 2 cannot be made");
});

test("a saved ranked clock has run on, and an unranked one has not", () => {
  const later = (text) => timeOf(parseSave(text).game, parseSave(text).savedAt + 1000);
  expect([later(SAMPLES.dailySave), later(SAMPLES.save)]).toEqual([1500, 9000]);
});

test("a link gives back its deal and result", () => {
  const links = fc.record({
    deal: fc
      .tuple(fc.integer({ min: 1, max: 2 ** 31 - 1 }), fc.nat(4))
      .map((args) => numbered(...args)),
    challenge: fc.record({
      moveCount: fc.integer({ min: 1, max: 9999 }),
      timeMs: fc.nat(99_999).map((seconds) => seconds * 1000),
    }),
  });
  fc.assert(
    fc.property(links, (link) => {
      expect(parseGameLink(new URLSearchParams(formatGameLink(link)))).toEqual(link);
    }),
  );
});

test("any other link is refused with a reason, or names a real deal", () => {
  const value = fc.oneof(fc.string(), fc.integer().map(String), fc.nat(5).map(String));
  const query = fc.dictionary(fc.constantFrom("game", "moves", "time", "cells", "rules"), value);
  fc.assert(
    fc.property(query, (fields) => {
      const link = attempt(() => parseGameLink(new URLSearchParams(fields)));
      if (link instanceof InputError) return link.message.length > 0;
      return (
        link.deal.origin.number >= 1 && link.deal.origin.number <= MAX_DEAL && link.deal.cells <= 4
      );
    }),
    { numRuns: 500 },
  );
});
