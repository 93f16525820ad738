import { addDays, isDay } from "../../game/daily/dates.ts";
import { quote } from "../../rules/input.ts";
import { ApiError } from "../api-error.ts";

/** Reads a day from a URL. Nothing is ever said about a day that has not begun. */
export function parseDay(text: string, now: number): string {
  if (!isDay(text)) {
    throw new ApiError("bad_date", `${quote(text)} is not a date such as 2026-12-25.`);
  }
  if (Date.parse(text) > now)
    throw new ApiError("future_day", `The Daily of ${text} has not begun.`);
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
