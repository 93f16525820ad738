import fc from "fast-check";
import { expect, test } from "vitest";
import { SharedStore } from "../storage/shared-store.ts";
import { memoryStore } from "../storage/store.ts";
import { SAMPLES } from "../testing/samples.ts";
import { DAY_NOTE, DayNotes, reportsInOrder } from "./notes.ts";

const SAMPLE = SAMPLES.dayNote1;
const KEY = "open-daily.2026-12-25";

function notesWith(text: string) {
  const store = new SharedStore(memoryStore(), memoryStore());
  store.set(KEY, text);
  return { store, notes: new DayNotes(store) };
}

test("a note of version 1 opens, and is forgotten when its board is final", () => {
  const { notes } = notesWith(SAMPLE);
  notes.forgetFinal(Date.parse("2026-12-26T23:59:59.999Z"));
  expect(notes.list()).toMatchObject([
    { date: "2026-12-25", helped: true, noticeAfter: ["first"] },
  ]);
  notes.forgetFinal(Date.parse("2026-12-27T00:00Z"));
  expect(notes.list()).toEqual([]);
});

test("a newer version's note is left as it is", () => {
  const newer = SAMPLE.replace('"version":1', '"version":2');
  const { store, notes } = notesWith(newer);
  notes.set(DAY_NOTE.parse(SAMPLE).value);
  notes.forgetFinal(Number.POSITIVE_INFINITY);
  expect(store.get(KEY)).toBe(newer);
});

test("a note with any value in any field is refused, or can be stored and read again", () => {
  const fields = JSON.parse(SAMPLE);
  let accepted = 0;
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(fields)), fc.jsonValue(), (name, value) => {
      const note = DAY_NOTE.read({ ...fields, [name]: value }).value;
      if (!note) return;
      accepted++;
      const notes = new DayNotes(new SharedStore(memoryStore(), memoryStore()));
      notes.set(note);
      expect(notes.list()).toEqual([note]);
    }),
    { numRuns: 500 },
  );
  expect(accepted).toBeGreaterThan(10);
});

test("the notice of help goes between the wins, whatever the device's clock said", () => {
  const win = (id: string, date = "2026-12-25") => ({ id, origin: { kind: "daily", date } });
  const wins = [win("second"), win("other day", "2026-12-24"), win("first")];
  const order = reportsInOrder(wins, [DAY_NOTE.parse(SAMPLE).value]).map(
    (one) => one.win?.id ?? "help",
  );
  expect(order).toEqual(["other day", "first", "help", "second"]);
});
