import sql from "sql-template-tag";
import { MAX_DEALS_WAITING } from "../../protocol/limits.ts";
import { parseFormattedBoard } from "../../rules/board-format.ts";
import { type Position, RULES_VERSION } from "../../rules/position.ts";
import { RETRY_SECONDS, rateLimited } from "../api-error.ts";
import type { Database } from "../db/database.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import type { SolvedDeal } from "../searches/searches.ts";

/** A restore replaces the deals, perhaps under a server that is running. */
const REREAD_AFTER_MS = 1000;

/** The part of a day's deal that never changes. Its par can, once, when a proof shortens it. */
export interface DailyDeal {
  readonly board: string;
  readonly position: Position;
}

export const readDeal = (session: SqlSession, day: string): Promise<Row<"deals"> | undefined> =>
  session.first(sql`select * from deals where day = ${day}`);

/** A player's Start waits for a `current` day's deal, so it goes before any `past` day's. */
export type Urgency = "current" | "past";

interface Order {
  readonly day: string;
  readonly urgency: Urgency;
  readonly deal: Promise<DailyDeal>;
  readonly resolve: (deal: DailyDeal) => void;
  readonly reject: (error: unknown) => void;
}

/** Each day's deal. The first one stored wins, whichever process made it, and never changes. */
export class DailyDeals {
  private readonly database: Database;
  private readonly makeDeal: () => Promise<SolvedDeal>;
  private readonly known = new Map<string, { deal: DailyDeal; readAt: number }>();
  private readonly orders = new Map<string, Order>();
  private isWorking = false;
  /** Kept until it is stored, so that a full disk does not cost a search per request. */
  private spare: SolvedDeal | undefined;

  constructor(database: Database, makeDeal: DailyDeals["makeDeal"]) {
    this.database = database;
    this.makeDeal = makeDeal;
  }

  async find(day: string): Promise<DailyDeal | undefined> {
    const known = this.known.get(day);
    const readAt = performance.now();
    if (known && readAt - known.readAt < REREAD_AFTER_MS) return known.deal;
    // One caller reads it again, while the rest go on.
    if (known) known.readAt = readAt;
    const row = await this.database.read((session) => readDeal(session, day));
    if (!row) return undefined;
    const deal = { board: row.board, position: parseFormattedBoard(row.board) };
    this.known.set(day, { deal, readAt });
    return deal;
  }

  /** Makes the deal if the day has none. One is made at a time, to leave the other cores free. */
  async ensure(day: string, urgency: Urgency): Promise<DailyDeal> {
    return (await this.find(day)) ?? (this.orders.get(day) ?? this.order(day, urgency)).deal;
  }

  private order(day: string, urgency: Urgency): Order {
    if (urgency === "past" && this.orders.size >= MAX_DEALS_WAITING) {
      throw rateLimited("The server is busy dealing other days.", RETRY_SECONDS);
    }
    let settle!: Pick<Order, "resolve" | "reject">;
    const deal = new Promise<DailyDeal>((resolve, reject) => {
      settle = { resolve, reject };
    });
    const order = { day, urgency, deal, ...settle };
    this.orders.set(day, order);
    if (!this.isWorking) void this.work();
    return order;
  }

  private mostUrgent(): Order | undefined {
    const orders = [...this.orders.values()];
    return orders.find(({ urgency }) => urgency === "current") ?? orders[0];
  }

  /** A search belongs to no day: its deal goes to whichever is most urgent when it ends. */
  private async work(): Promise<void> {
    this.isWorking = true;
    for (let order = this.mostUrgent(); order; order = this.mostUrgent()) {
      try {
        const deal = await this.find(order.day);
        if (deal) {
          this.orders.delete(order.day);
          order.resolve(deal);
        } else if (this.spare) await this.store(order.day, this.spare);
        else this.spare = await this.makeDeal();
      } catch (error) {
        this.orders.delete(order.day);
        order.reject(error);
      }
    }
    this.isWorking = false;
  }

  private async store(day: string, { board, parSolution }: SolvedDeal): Promise<void> {
    await this.database.write(async (session) => {
      // A commit that seems to fail may have been made, so the spare could be another day's.
      session.lock("deals", sql`final = 0`);
      if (await session.first(sql`select day from deals where board = ${board}`)) return;
      const row = { day, rules: RULES_VERSION, board, par_solution: parSolution };
      session.insert("deals", [row], sql`on conflict do nothing`);
    });
    this.spare = undefined;
  }
}
