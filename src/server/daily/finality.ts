import sql from "sql-template-tag";
import { addDays, dayOf, finalAt } from "../../game/daily/dates.ts";
import type { ServerClock } from "../clock.ts";
import type { Database } from "../db/database.ts";
import type { Row } from "../db/tables.ts";

/** Marks boards as final in the database, so that a clock that is set back opens none again. */
export class Finality {
  private readonly database: Database;
  private readonly clock: ServerClock;
  private markedThrough = "";

  constructor(database: Database, clock: ServerClock) {
    this.database = database;
    this.clock = clock;
  }

  /** The mark is written in the background, so that a read never waits for a lock. */
  isFinal(day: string, deal?: Row<"deals">): boolean {
    if (this.clock() < finalAt(day)) return deal?.final === 1;
    this.mark();
    return true;
  }

  mark(): void {
    const last = addDays(dayOf(this.clock()), -2);
    if (last === this.markedThrough) return;
    this.markedThrough = last;
    this.database
      .write((session) => {
        const due = sql`day <= ${last} and final = 0`;
        session.lock("deals", due);
        session.send(sql`update deals set final = 1 where ${due}`);
      })
      .catch(() => {
        this.markedThrough = "";
      });
  }
}
