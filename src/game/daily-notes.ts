import { parseBoard } from "../rules/board.ts";
import { InputError } from "../rules/input.ts";
import { finalAt, isDay } from "./daily-dates.ts";
import type { FinishedGame } from "./finished.ts";
import {
  attempt,
  ensure,
  ensureVersion,
  NewerFormatError,
  parseFields,
  type Store,
} from "./stored.ts";

const VERSION = 1;
const PREFIX = "open-daily.";

/** What this browser knows of a Daily that it has dealt, until the board is final. */
export interface DayNote {
  readonly date: string;
  readonly board: string;
  /** The server's word on when this player pressed Start. Null for a day played unranked. */
  readonly startedAt: string | null;
  /** The warning was accepted, so it is not given again. */
  readonly helped: boolean;
  /**
   * Set until the server has the notice of help: the ids of the unsent wins that came before it.
   * Ids keep the order even when the device's clock is changed.
   */
  readonly noticeAfter: readonly string[] | null;
}

export function parseDayNote(text: string): DayNote {
  const fields = parseFields(text);
  ensureVersion(fields, "version", VERSION);
  const { date, board, startedAt, helped, noticeAfter } = fields;
  ensure(isDay(date), "date");
  ensure(typeof board === "string" && parseBoard(board), "board");
  ensure(startedAt === null || typeof startedAt === "string", "startedAt");
  ensure(noticeAfter === null || Array.isArray(noticeAfter), "noticeAfter");
  return {
    date,
    board,
    startedAt,
    helped: helped === true,
    noticeAfter: noticeAfter?.map(String) ?? null,
  };
}

export class DayNotes {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  get(date: string): DayNote | undefined {
    const note = this.#read(date);
    return note instanceof InputError ? undefined : note;
  }

  list(): DayNote[] {
    return this.#store.keys(PREFIX).flatMap((key) => this.get(key.slice(PREFIX.length)) ?? []);
  }

  set(note: DayNote): void {
    if (this.#read(note.date) instanceof NewerFormatError) return;
    this.#store.set(PREFIX + note.date, JSON.stringify({ version: VERSION, ...note }));
  }

  update(date: string, change: Partial<DayNote>): void {
    const note = this.get(date);
    if (note) this.set({ ...note, ...change });
  }

  /** `now` must be the server's time. */
  forgetFinal(now: number): void {
    for (const { date } of this.list()) if (now >= finalAt(date)) this.#store.remove(PREFIX + date);
  }

  #read(date: string): DayNote | InputError {
    return attempt(() => parseDayNote(this.#store.get(PREFIX + date) ?? ""));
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
