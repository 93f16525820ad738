import { Pool } from "tarn";

export type Turns = Pool<{ readonly id: number }>;

/** Lets so many go at once, each with a number of its own. The rest wait in order, up to a limit. */
export function newTurns(size: number, limitMs: number): Turns {
  let made = 0;
  return new Pool({
    create: async () => ({ id: made++ }),
    destroy: () => {},
    min: size,
    max: size,
    acquireTimeoutMillis: limitMs,
  });
}
