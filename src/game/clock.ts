/** Runs on wall time, because `performance.now()` can stop while a device sleeps. */
export interface Clock {
  readonly elapsedMs: number;
  /** When `elapsedMs` was last true, or null while the clock is stopped. */
  readonly since: number | null;
}

export const ZERO_CLOCK: Clock = { elapsedMs: 0, since: null };

export function readClock({ elapsedMs, since }: Clock, now: number): number {
  return since === null ? elapsedMs : elapsedMs + Math.max(0, Math.round(now - since));
}

/** Also banks the time so far, so that setting the device's clock back cannot take it away. */
export function runClock(clock: Clock, now: number): Clock {
  return { elapsedMs: readClock(clock, now), since: now };
}

export function stopClock(clock: Clock, now: number): Clock {
  return { elapsedMs: readClock(clock, now), since: null };
}

/** `3:07`, or `1:03:07` from an hour on. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number): string => String(value % 60).padStart(2, "0");
  return minutes < 60
    ? `${minutes}:${pad(seconds)}`
    : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}
