import { quote } from "../../rules/input.ts";
import { ApiError } from "../api-error.ts";

/** The time now, in milliseconds since 1970. */
export type Clock = () => number;

const DAY_MS = 86_400_000;

export const formatInstant = (time: number): string => new Date(time).toISOString();
export const dayOf = (time: number): string => formatInstant(time).slice(0, 10);
export const addDays = (day: string, days: number): string =>
  dayOf(Date.parse(day) + days * DAY_MS);
export const endOf = (day: string): number => Date.parse(day) + DAY_MS;
/** Wins are taken until 24 hours after their day ends. */
export const finalAt = (day: string): number => endOf(day) + DAY_MS;

/** Reads a day from a URL. Nothing is ever said about a day that has not begun. */
export function parseDay(text: string, now: number): string {
  const start = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  if (Number.isNaN(start) || dayOf(start) !== text) {
    throw new ApiError("bad_date", `${quote(text)} is not a date such as 2026-12-25.`);
  }
  if (start > now) throw new ApiError("future_day", `The Daily of ${text} has not begun.`);
  return text;
}

/** `won` is oldest first. A streak lives through today, which can still be won. */
export function streaks(
  won: readonly string[],
  today: string,
): { streak: number; longestStreak: number } {
  let run = 0;
  let longestStreak = 0;
  won.forEach((day, index) => {
    run = won[index - 1] === addDays(day, -1) ? run + 1 : 1;
    longestStreak = Math.max(longestStreak, run);
  });
  return { streak: (won.at(-1) ?? "") >= addDays(today, -1) ? run : 0, longestStreak };
}
