// Applies the real migrations and a destructive one, says so, and waits uncommitted to be killed.
import { engineFor } from "../db/database.ts";
import { MIGRATIONS, migrate } from "../db/migrations.ts";
import { SqlSession } from "../db/session.ts";

const engine = engineFor(process.argv[2]);
const destructive = (): string[] => [
  "alter table wins rename to old_wins",
  "update attempts set best_score = null",
  "drop table rank_nodes",
  // More than SQLite's cache holds, so that the file itself is changed.
  `create table filler as
    with recursive n(i) as (select 1 union all select i + 1 from n where i < 80000)
    select i, '${"x".repeat(1000)}' as padding from n`,
];

const transaction = await engine.connect().begin("alone", "patient");
await migrate(new SqlSession(engine, "alone", transaction.run), [...MIGRATIONS, destructive]);
console.log("The migration is at half-way");
setInterval(() => {}, 1000);
