import { ApiError, RETRY_SECONDS, rateLimited } from "../api-error.ts";
import type { RaceChoice, Searches } from "../searches/searches.ts";

/** Hosts who wait for a deal. No address can fill the whole line. */
const MAX_WAITING = { atAnAddress: 16, addresses: 64 };
const SEARCH_LIMIT_MS = 10_000;

export interface Host {
  readonly player: number;
  readonly address: string;
}

/** Finds races' deals one at a time. Addresses take turns, so a crowd at one holds up no other. */
export class RaceDealer {
  private readonly searches: Searches;
  private readonly closing: AbortSignal;
  private readonly hosts = new Set<number>();
  /** Each address's searches. The first of the first address is running. */
  private readonly lines = new Map<string, (() => Promise<void>)[]>();

  constructor(searches: Searches, closing: AbortSignal) {
    this.searches = searches;
    this.closing = closing;
  }

  async deal({ player, address }: Host, choice: RaceChoice): Promise<string> {
    const line = this.lines.get(address) ?? [];
    const isFull =
      line.length > 0
        ? line.length >= MAX_WAITING.atAnAddress
        : this.lines.size >= MAX_WAITING.addresses;
    if (isFull || this.hosts.has(player)) {
      throw rateLimited("The server is still dealing another race.", RETRY_SECONDS);
    }
    this.hosts.add(player);
    const board = await new Promise<string | null>((resolve, reject) => {
      const isIdle = this.lines.size === 0;
      line.push(() => this.search(choice).then(resolve, reject));
      this.lines.set(address, line);
      if (isIdle) void this.work();
    }).finally(() => this.hosts.delete(player));
    if (board !== null) return board;
    const what = choice.game === null ? "any deal under these rules" : `game ${choice.game}`;
    throw new ApiError("no_win_found", `The solver found no win for ${what}. Choose another.`);
  }

  private async work(): Promise<void> {
    // A map's walk takes in the entries that are set while it goes on.
    for (const [address, line] of this.lines) {
      await line[0]?.();
      line.shift();
      this.lines.delete(address);
      if (line.length > 0) this.lines.set(address, line);
    }
  }

  private async search(choice: RaceChoice): Promise<string | null> {
    this.closing.throwIfAborted();
    const timeUp = AbortSignal.timeout(SEARCH_LIMIT_MS);
    try {
      return await this.searches.raceDeal(choice, AbortSignal.any([this.closing, timeUp]));
    } catch (error) {
      if (timeUp.aborted) return null;
      throw error;
    }
  }
}
