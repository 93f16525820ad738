import { readDay } from "../../game/daily-dates.ts";

export function openDailyLink(text: string): boolean {
  readDay(text);
  return false;
}
