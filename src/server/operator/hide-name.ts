import sql from "sql-template-tag";
import { InputError, quote } from "../../rules/input.ts";
import type { Database } from "../db/database.ts";
import type { SqlSession } from "../db/session.ts";
import { normaliseName } from "../players/names.ts";
import { noteChanges, noteChangesAround } from "../rooms/changes.ts";

export interface Named {
  readonly kind: "player" | "room";
  readonly id: number;
}

function findNamed(session: SqlSession, who: string): Promise<Named[]> {
  const [, isRoom, number] = /^(room ?)?#(\d{1,15})$/i.exec(who) ?? [];
  const players = sql`select 'player' as kind, id from players`;
  const rooms = sql`select 'room' as kind, id from rooms`;
  if (number) return session.all(sql`${isRoom ? rooms : players} where id = ${Number(number)}`);
  const name = normaliseName(who);
  return session.all(sql`
    ${players} where name = ${name} or id in (select player from members where name = ${name})
    union all ${rooms} where name = ${name}
  `);
}

/** Hides or shows the names of all players and rooms that have this one, or of `#12` or `room #3`. */
export async function setNameHidden(
  database: Database,
  who: string,
  isHidden: boolean,
): Promise<Named[]> {
  // Names have no index, so the search stays out of the write, where it would hold up wins.
  const named = await database.read((session) => findNamed(session, who));
  if (named.length === 0) throw new InputError(`There is no player or room ${quote(who)}.`);
  for (const { kind, id } of named) {
    await database.write((session) => {
      const change = sql`set name_hidden = ${isHidden ? 1 : 0} where id = ${id}`;
      session.send(kind === "room" ? sql`update rooms ${change}` : sql`update players ${change}`);
      if (kind === "room") noteChanges(session, [id]);
      else noteChangesAround(session, id);
    });
  }
  return named;
}
