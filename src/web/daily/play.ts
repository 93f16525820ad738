import { batch } from "@preact/signals";
import { finalAt } from "../../game/daily-dates.ts";
import { hasWon } from "../../game/game.ts";
import type { Attempt, DayBoard, DaySummary } from "../../protocol/daily.ts";
import { showTable } from "../state/games.ts";
import { announce, say } from "../state/messages.ts";
import { game, session } from "../state/session.ts";
import { settings } from "../state/settings.ts";
import { call, Failure } from "./api.ts";
import { askToday, notes, serverNow } from "./today.ts";
import { shortDay } from "./words.ts";

/** Puts a day on the table, ranked if `startedAt` is given. A game that was won begins again. */
function deal({ date, board }: DayBoard, startedAt: string | null, assisted = false): void {
  const note = notes.get(date);
  const isSameAttempt = note?.startedAt === startedAt;
  if (serverNow() < finalAt(date)) {
    const fresh = { date, board, startedAt, helped: false, noticeAfter: null };
    const kept = isSameAttempt ? note : fresh;
    notes.set({ ...kept, helped: kept.helped || assisted });
  }
  const clock = startedAt && {
    rankedForMs: serverNow() - Date.parse(startedAt),
    afresh: !isSameAttempt || !session.savedDaily(date)?.ranked,
  };
  batch(() => {
    showTable();
    session.openDaily({ date, board, ...clock });
    const opened = game.peek();
    if (opened && hasWon(opened)) session.restart();
  });
  const name = `the Daily of ${shortDay(date)}`;
  const text = startedAt
    ? `Your clock is running on ${name}.`
    : `This is ${name}, played unranked.`;
  // A friend's link may be a first visit, whose line on the controls the dialog has displaced.
  if (!settings.peek().taught) say(`${text} Tap a card to play it, or drag it.`, { lasting: true });
  else if (startedAt) announce(text);
  else say(text);
}

/** Starts the clock on whichever day the server has by now. */
export async function startToday(): Promise<Failure | undefined> {
  const today = await askToday();
  const attempt = today instanceof Failure ? today : await call<Attempt>("POST", "daily/attempt");
  if (attempt instanceof Failure) return attempt;
  deal(attempt, attempt.startedAt);
  return undefined;
}

/** Plays a day that the player has started, on any device, or one that is over. */
export async function playDay({ date, final, you }: DaySummary): Promise<Failure | undefined> {
  const board = await call<DayBoard>("GET", `daily/${date}/board`);
  if (board instanceof Failure) return resumeSaved(date) ? undefined : board;
  deal(board, you && !final ? you.startedAt : null, you?.assisted);
  return undefined;
}

/** Needs no server. False if this browser has no game of that day. */
export function resumeSaved(date: string): boolean {
  const saved = session.savedDaily(date);
  if (saved?.origin.kind !== "daily") return false;
  deal(saved.origin, (saved.ranked && notes.get(date)?.startedAt) || null);
  return true;
}

/** The Daily on the table, if it is of `date` or none is given, goes on unranked. */
export function unrankTable(date?: string): void {
  const origin = game.peek()?.origin;
  if (origin?.kind === "daily" && origin.date === (date ?? origin.date)) session.openDaily(origin);
}

/** This browser has become another player, or none, so the attempts it knew are not its own. */
export function forgetAttempts(): void {
  for (const note of notes.list()) {
    notes.set({ ...note, startedAt: null, helped: false, noticeAfter: null });
  }
  unrankTable();
}
