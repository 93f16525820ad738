import { parseBoard } from "../../rules/board.ts";
import { type Position, RULES_VERSION } from "../../rules/position.ts";
import { ApiError } from "../api-error.ts";
import type { Database } from "../db/database.ts";

/** A deal that the solver has won, in the text formats. */
export interface SolvedDeal {
  readonly board: string;
  readonly parSolution: string;
}

export type DealMaker = (signal: AbortSignal) => Promise<SolvedDeal>;

export interface Deal {
  readonly board: string;
  readonly position: Position;
  readonly parSolution: readonly string[];
}

/** Each day's deal. The first one stored wins, whichever process made it, and never changes. */
export class Deals {
  private readonly database: Database;
  private readonly makeDeal: DealMaker;
  private readonly known = new Map<string, Deal>();
  private readonly making = new Map<string, Promise<Deal>>();
  private readonly closing = new AbortController();
  private lastInLine: Promise<unknown> = Promise.resolve();
  /** Kept when it could not be stored, so that a full disk does not cost a search per request. */
  private spare: SolvedDeal | undefined;

  constructor(database: Database, makeDeal: DealMaker) {
    this.database = database;
    this.makeDeal = makeDeal;
  }

  async find(day: string): Promise<Deal | undefined> {
    const known = this.known.get(day);
    if (known) return known;
    const row = await this.database.read(({ query }) =>
      query.selectFrom("deals").selectAll().where("day", "=", day).executeTakeFirst(),
    );
    if (!row) return undefined;
    const deal = {
      board: row.board,
      position: parseBoard(row.board),
      parSolution: row.par_solution.split(" "),
    };
    this.known.set(day, deal);
    return deal;
  }

  /** Makes the deal if the day has none. One is made at a time, to leave the other cores free. */
  async ensure(day: string): Promise<Deal> {
    const deal = (await this.find(day)) ?? this.making.get(day);
    if (deal) return deal;
    const making = this.lastInLine
      .then(() => this.make(day))
      .finally(() => this.making.delete(day));
    this.making.set(day, making);
    this.lastInLine = making.catch(() => {});
    return making;
  }

  async close(): Promise<void> {
    this.closing.abort(new ApiError("unavailable", "The server is stopping. Try again soon."));
    await this.lastInLine;
  }

  private async make(day: string): Promise<Deal> {
    this.closing.signal.throwIfAborted();
    const stored = await this.find(day);
    if (stored) return stored;
    this.spare ??= await this.makeDeal(this.closing.signal);
    const { board, parSolution } = this.spare;
    await this.database.write(async (session) => {
      // A commit that seems to fail may have been made, so the spare could be another day's.
      const isUsed = await session.query
        .selectFrom("deals")
        .select("day")
        .where("board", "=", board)
        .executeTakeFirst();
      if (isUsed) return;
      const row = { day, rules: RULES_VERSION, board, par_solution: parSolution };
      await session.insert("deals", [row], "on conflict do nothing");
    });
    this.spare = undefined;
    return this.make(day);
  }
}
