import { formatTime } from "../../game/clock.ts";
import { plural } from "../../game/speech.ts";

/** The page is in English, in the player's own kind if they have one. */
const LOCALE = navigator.languages.find((tag) => /^en(-[A-Z]{2})?$/.test(tag)) ?? "en-GB";

/** A Daily has the same date everywhere, so its name ignores the device's time zone. */
const dayAs =
  (options: Intl.DateTimeFormatOptions) =>
  (day: string): string =>
    new Date(day).toLocaleDateString(LOCALE, { ...options, timeZone: "UTC" });

export const shortDay = dayAs({ day: "numeric", month: "short" });
export const longDay = dayAs({ weekday: "long", day: "numeric", month: "long" });
export const monthName = dayAs({ month: "long", year: "numeric" });
export const weekdayName = dayAs({ weekday: "short" });

/** An instant on the player's own clock, as "Sat 1:00 AM". */
export const localTime = (time: number): string =>
  new Date(time).toLocaleString(LOCALE, { weekday: "short", hour: "numeric", minute: "2-digit" });

export const formatCount = (count: number): string => count.toLocaleString(LOCALE);

export const playerCount = (count: number): string =>
  `${formatCount(count)} ${count === 1 ? "player" : "players"}`;

export const resultInWords = ({ moves, timeMs }: { moves: number; timeMs: number }): string =>
  `${plural(moves, "move")} in ${formatTime(timeMs)}`;
