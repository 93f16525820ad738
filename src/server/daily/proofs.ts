import sql from "sql-template-tag";
import type { Database } from "../db/database.ts";
import type { Proof } from "../searches/searches.ts";
import { readDeal } from "./deals.ts";

/** Tries, once for each day, to prove that its par is the shortest win. Nothing waits for it. */
export class ParProofs {
  private readonly database: Database;
  private readonly search: (board: string) => Promise<Proof>;
  /** Kept until it is stored, so that a full disk does not cost a proof each minute. */
  private readonly found = new Map<string, Proof>();
  private isWorking = false;

  constructor(database: Database, search: ParProofs["search"]) {
    this.database = database;
    this.search = search;
  }

  /** Does nothing while an earlier call is at work. */
  async attempt(days: readonly string[]): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    try {
      for (const day of days) await this.prove(day);
    } finally {
      this.isWorking = false;
    }
  }

  private async prove(day: string): Promise<void> {
    const deal = await this.database.read((session) => readDeal(session, day));
    if (deal?.par_proved !== null) return;
    const proof = this.found.get(day) ?? (await this.search(deal.board));
    this.found.set(day, proof);
    const isShorter = proof.solution.split(" ").length < deal.par_solution.split(" ").length;
    await this.database.write((session) => {
      session.send(sql`update deals set par_proved = ${proof.proved ? 1 : 0} where day = ${day}`);
      if (!isShorter) return;
      session.send(sql`update deals set par_solution = ${proof.solution} where day = ${day}`);
    });
    this.found.delete(day);
  }
}
