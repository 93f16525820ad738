import fc from "fast-check";
import { expect, test } from "vitest";
import { ApiError } from "../api-error.ts";
import { generateName, NAME_LANGUAGES } from "./generated-names.ts";
import { parseName } from "./names.ts";

test.each([
  ["  Ada \u00a0 Lovelace\n", "Ada Lovelace"],
  ["Ｚｏｅ\u0308", "Zoë"],
  ["👩‍👩‍👧‍👦".repeat(32), "👩‍👩‍👧‍👦".repeat(32)],
  ["علی\u200cرضا", "علی\u200cرضا"],
  ["♠\ufe0f", "♠\ufe0f"],
])("%j becomes %j", (typed, name) => {
  expect(parseName(typed)).toBe(name);
});

test.each([
  ["", /empty/],
  [" \u200d ", /empty/],
  ["x".repeat(33), /at most 32/],
  ["\ufdfa\ufdfa", /at most 32/],
  [`a${"\u0301".repeat(9)}`, /marks/],
  ...[..."\0\n\u001b\u0085\u061c\u200b\u200f\u2028\u202e\u2066\u3164\ud800"].map((unseen) => [
    `a${unseen}b`,
    /control, direction or invisible/,
  ]),
])("%j is refused", (typed, cause) => {
  expect(() => parseName(typed)).toThrow(cause);
});

test("any text is refused, or becomes a name that reads back the same", () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: "grapheme" })),
      (typed) => {
        let name: string;
        try {
          name = parseName(typed);
        } catch (error) {
          expect(error).toBeInstanceOf(ApiError);
          return;
        }
        expect(parseName(name)).toBe(name);
        expect(name).not.toMatch(/\p{Cc}|\p{Bidi_Control}/u);
      },
    ),
    { numRuns: 2000 },
  );
});

test("a generated name is a valid one", () => {
  const name = generateName();
  expect(parseName(name)).toBe(name);
});

test.each(NAME_LANGUAGES)(
  "a name that is generated in %s is one that a player could type",
  (tag) => {
    for (let count = 0; count < 200; count++) {
      const name = generateName(tag);
      expect(parseName(name)).toBe(name);
    }
  },
);

test("the flags that are spelt in tag characters are seen, and no other run of those", () => {
  const tagged = (letters) =>
    String.fromCodePoint(
      0x1f3f4,
      ...[...letters].map((each) => 0xe0000 + each.charCodeAt(0)),
      0xe007f,
    );
  for (const nation of ["gbsct", "gbeng", "gbwls"]) {
    expect(parseName(`Isla ${tagged(nation)}`)).toBe(`Isla ${tagged(nation)}`);
  }
  expect(() => parseName(`Isla ${tagged("secret")}`)).toThrow(/invisible/);
});
