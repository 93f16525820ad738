import * as v from "valibot";
import { STANDARD_RULES } from "../../rules/variants.ts";
import type { Deal } from "../origin.ts";
import type { Contest } from "../play/contests.ts";
import type { FinishedGame } from "../record/finished.ts";
import { Format } from "../storage/format.ts";
import { canBeDealt } from "../storage/schemas.ts";
import type { SharedStore } from "../storage/shared-store.ts";
import { finalAt, isDay } from "./dates.ts";

const PREFIX = "open-daily.";

export const dailyDeal = ({ date, board }: { date: string; board: string }): Deal => ({
  origin: { kind: "daily", date, board },
  rules: STANDARD_RULES,
});

export const dailyContest = (day: { date: string; board: string }, helped: boolean): Contest => ({
  deal: dailyDeal(day),
  endsAt: finalAt(day.date),
  helped,
  ranksMoves: true,
});

const NoteSchema = v.pipe(
  v.object({
    date: v.custom<string>(isDay),
    board: v.string(),
    /** The server's word on when this player pressed Start. Null for a day played unranked. */
    startedAt: v.nullable(v.string()),
    /** Help has been shown, so the warning is not given again. */
    helped: v.boolean(),
    /**
     * Set until the server has the notice of help: the ids of the unsent wins that came before it.
     * Ids keep the order even when the device's clock is changed.
     */
    noticeAfter: v.nullable(v.array(v.string())),
  }),
  v.forward(
    v.check((note) => canBeDealt(dailyDeal(note))),
    ["board"],
  ),
);

/** What a player has done with a Daily in this browser, until the board is final. */
export type DayNote = Readonly<v.InferOutput<typeof NoteSchema>>;
export const DAY_NOTE = new Format<DayNote>(NoteSchema);

export class DayNotes {
  readonly #store: SharedStore;

  constructor(store: SharedStore) {
    this.#store = store;
  }

  get(date: string): DayNote | undefined {
    return DAY_NOTE.load(this.#store, PREFIX + date);
  }

  /** It reads a signal. */
  list(): DayNote[] {
    const keys = this.#store.follow(PREFIX, () => this.#store.keys(PREFIX));
    return keys.flatMap((key) => DAY_NOTE.load(this.#store, key) ?? []);
  }

  set(note: DayNote): void {
    DAY_NOTE.save(this.#store, PREFIX + note.date, note);
  }

  update(date: string, change: Partial<DayNote>): void {
    const note = this.get(date);
    if (note) this.set({ ...note, ...change });
  }

  /** `now` must be the server's time. */
  forgetFinal(now: number): void {
    for (const { date } of this.list()) if (now >= finalAt(date)) this.#store.remove(PREFIX + date);
  }
}

/** A win, or without one the notice of help. */
export interface Report {
  readonly date: string;
  readonly win?: FinishedGame;
}

/** What the server has yet to hear, with each day's notice of help in its place among the wins. */
export function reportsInOrder(wins: readonly FinishedGame[], notes: readonly DayNote[]): Report[] {
  const notices = notes.filter((note) => note.noticeAfter);
  const before: Report[] = [];
  const after: Report[] = [];
  for (const win of wins) {
    if (win.origin.kind !== "daily") continue;
    const { date } = win.origin;
    const isLater = notices.some(
      (note) => note.date === date && !note.noticeAfter?.includes(win.id),
    );
    (isLater ? after : before).push({ date, win });
  }
  return [...before, ...notices.map(({ date }) => ({ date })), ...after];
}
