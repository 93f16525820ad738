import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, dayOf, isDay, monthOf, weeksOf } from "./dates.ts";

const days = fc.integer({ min: 0, max: 40_000 }).map((day) => dayOf(day * 86_400_000));

test.each(["", "today", "2026-02-29", "2026-13-01", "2026-1-1", "2026-12-25T00:00Z", "../player"])(
  "%j is not a day",
  (text) => expect(isDay(text)).toBe(false),
);

test("any text is read as itself or refused", () => {
  const texts = fc.oneof(fc.string(), fc.stringMatching(/^\d{4}-[01]\d-[0-3]\d$/));
  fc.assert(
    fc.property(texts, (text) => {
      fc.pre(isDay(text));
      return dayOf(Date.parse(text)) === text;
    }),
  );
  fc.assert(fc.property(days, isDay));
});

test("a month's weeks hold each of its days once, under the right weekday", () => {
  fc.assert(
    fc.property(days, (day) => {
      const weeks = weeksOf(day);
      const shown = weeks.flat().filter(Boolean);
      expect(shown).toEqual(shown.map((_, index) => addDays(monthOf(day), index)));
      expect(addDays(shown.at(-1), 1)).toBe(monthOf(day, 1));
      for (const [monday] of weeks.slice(1)) expect(new Date(monday).getUTCDay()).toBe(1);
    }),
  );
  expect([monthOf("2026-01-31", -1), monthOf("2026-01-31", 1)]).toEqual([
    "2025-12-01",
    "2026-02-01",
  ]);
});
