/** The time now, in milliseconds since 1970. */
export type ServerClock = () => number;

export const formatInstant = (time: number): string => new Date(time).toISOString();

const CATCH_UP_RATE = 0.99;

/**
 * Follows the system's clock forwards, but never back: after a step back it runs 1% slow until
 * the two meet. So a game in play keeps its length.
 */
export function steadyClock(
  system: ServerClock = () => Date.now(),
  stopwatch: () => number = () => performance.now(),
): ServerClock {
  let time = system();
  let readAt = stopwatch();
  return () => {
    const lap = stopwatch();
    time = Math.max(system(), time + (lap - readAt) * CATCH_UP_RATE);
    readAt = lap;
    return Math.floor(time);
  };
}
