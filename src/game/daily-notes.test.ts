import fc from "fast-check";
import { expect, test } from "vitest";
import { formatBoard } from "../rules/board.ts";
import { deal } from "../rules/deal.ts";
import { InputError } from "../rules/input.ts";
import { DayNotes, parseDayNote, reportsInOrder } from "./daily-notes.ts";
import { attempt } from "./stored.ts";
import { Browser, memoryStore, playAll } from "./testing/browser.ts";

/** As version 1 stores it. Never change it. */
const SAMPLE =
  '{"version":1,"date":"2026-12-25","board":"Foundations: H-J C-J D-J S-J\\n: QC KC\\n: KD QD\\n: KH QH\\n: KS QS","startedAt":"2026-12-25T12:00:00.000Z","helped":true,"noticeAfter":["first"]}';
const KEY = "open-daily.2026-12-25";

function notesWith(text: string) {
  const store = memoryStore();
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
  notes.set(parseDayNote(SAMPLE));
  notes.forgetFinal(Number.POSITIVE_INFINITY);
  expect(store.get(KEY)).toBe(newer);
});

test("a note with any value in any field is refused, or can be stored and read again", () => {
  const fields = JSON.parse(SAMPLE);
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(fields)), fc.jsonValue(), (name, value) => {
      const note = attempt(() => parseDayNote(JSON.stringify({ ...fields, [name]: value })));
      if (note instanceof InputError) return;
      const notes = new DayNotes(memoryStore());
      notes.set(note);
      expect(notes.list()).toEqual([note]);
    }),
  );
});

test("the notice of help goes between the wins, whatever the device's clock said", () => {
  const win = (id: string, date = "2026-12-25") => ({ id, origin: { kind: "daily", date } });
  const wins = [win("second"), win("other day", "2026-12-24"), win("first")];
  const order = reportsInOrder(wins, [parseDayNote(SAMPLE)]).map((one) => one.win?.id ?? "help");
  expect(order).toEqual(["other day", "first", "help", "second"]);
});

test("a day's save goes on unranked, and gives way to another attempt", () => {
  const browser = new Browser();
  const session = browser.open();
  const day = { date: "2026-12-25", board: formatBoard(deal(617)) };
  session.openDaily({ ...day, rankedForMs: 5000 });
  playAll(session, "1a");
  browser.now += 3 * 86_400_000;
  session.openDaily(day);
  expect(session.game.value).toMatchObject({
    ranked: false,
    times: [5000],
    clock: { elapsedMs: 5000 },
  });
  session.openDaily({ ...day, rankedForMs: 0, afresh: true });
  expect(session.game.value).toMatchObject({ ranked: true, steps: [] });
  expect(browser.shared.keys("save.")).toHaveLength(1);
});
