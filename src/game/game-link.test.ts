import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, orInputError } from "../rules/input.ts";
import { formatGameLink, parseGameLink } from "./game-link.ts";
import { numbered } from "./origin.ts";
import { canBeDealt } from "./storage/schemas.ts";

test("a link gives back its deal and result", () => {
  const links = fc.record({
    deal: fc
      .tuple(fc.integer({ min: 1, max: 2 ** 31 - 1 }), fc.nat(4))
      .map((args) => numbered(...args)),
    challenge: fc.record({
      moveCount: fc.integer({ min: 1, max: 9999 }),
      timeMs: fc.nat(99_999).map((seconds) => seconds * 1000),
      hinted: fc.boolean(),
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
      const link = orInputError(() => parseGameLink(new URLSearchParams(fields)));
      return link instanceof InputError ? link.problem !== undefined : canBeDealt(link.deal);
    }),
    { numRuns: 500 },
  );
});
