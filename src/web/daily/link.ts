import { readDay } from "../../game/daily-dates.ts";
import { hasWon } from "../../game/game.ts";
import type { DaySummary } from "../../protocol/daily.ts";
import { InputError } from "../../rules/input.ts";
import { dealNewGame } from "../state/games.ts";
import { game, session } from "../state/session.ts";
import { call, Failure } from "./api.ts";
import { playDay, resumeSaved } from "./play.ts";
import { showDailyAt } from "./show.ts";
import { askToday } from "./today.ts";
import { localTime } from "./words.ts";

async function showDay(date: string): Promise<void> {
  // The dialog needs a table behind it, and dealing would close it.
  if (!game.peek()) await dealNewGame();
  await showDailyAt(date, "Play");
}

/** Today's link shows Start first. A past day's, or an unfinished game's, goes to the table. */
export async function openDailyLink(text: string): Promise<boolean> {
  const date = readDay(text);
  const saved = session.savedDaily(date);
  if (saved && saved.id === game.peek()?.id) return true;
  if (saved?.ranked && !hasWon(saved)) return resumeSaved(date);

  const today = await askToday();
  if (!(today instanceof Failure) && date > today.date) {
    const isNext = Date.parse(date) === Date.parse(today.endsAt);
    const when = isNext ? ` It opens ${localTime(Date.parse(date))}, your time.` : "";
    throw new InputError(`The Daily of ${date} has not begun.${when}`);
  }
  if (today instanceof Failure || date === today.date) {
    await showDay(date);
    return true;
  }
  const summary = await call<DaySummary>("GET", `daily/${date}`);
  const failure = summary instanceof Failure ? summary : await playDay(summary);
  if (failure?.refusal) throw new InputError(failure.message);
  if (failure) await showDay(date);
  return true;
}
