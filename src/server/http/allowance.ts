const MINUTE_MS = 60_000;
const MAX_KEYS = 100_000;

/** How much each key may use in a window of time, in bounded memory. */
export class Allowance {
  private readonly limit: number;
  private readonly windowMs: number;
  private readonly windows = new Map<string, { used: number; readonly endsAt: number }>();

  constructor(limit: number, windowMs = MINUTE_MS) {
    this.limit = limit;
    this.windowMs = windowMs;
  }

  /** Seconds until the key may go on: 0 while it has used less than this share of its allowance. */
  wait(key: string, share = 1, now = performance.now()): number {
    const window = this.windows.get(key);
    if (!window || window.used < this.limit * share) return 0;
    return Math.max(0, Math.ceil((window.endsAt - now) / 1000));
  }

  use(key: string, amount: number, now = performance.now()): void {
    const window = this.windows.get(key);
    if (window && window.endsAt > now) window.used += amount;
    else {
      if (this.windows.size >= MAX_KEYS) this.forgetLightest(now);
      this.windows.set(key, { used: amount, endsAt: now + this.windowMs });
    }
  }

  /** The heaviest users are kept, so a crowd of new keys lets no blocked one in again. */
  private forgetLightest(now: number): void {
    for (let light = 0; this.windows.size > MAX_KEYS / 2; light = light * 2 + 1) {
      for (const [key, { used, endsAt }] of this.windows) {
        if (used <= light || endsAt <= now) this.windows.delete(key);
      }
    }
  }
}
