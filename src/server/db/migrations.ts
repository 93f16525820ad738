import sql, { raw } from "sql-template-tag";
import type { Engine } from "./engine.ts";
import type { SqlSession } from "./session.ts";

/** The statements that take the schema up one version. */
export type Migration = (ddl: Engine["ddl"]) => readonly string[];

const createTables: Migration = ({ serialKey, keyText, clustered }) => [
  `create table deals (
    day ${keyText} primary key,
    rules integer not null,
    board text not null,
    par_solution text not null
  )`,
  `create table players (
    id ${serialKey},
    name text not null,
    name_hidden integer not null default 0,
    recovery_hash ${keyText}
  )`,
  "create unique index players_by_code on players (recovery_hash) where recovery_hash is not null",
  `create table devices (
    token_hash ${keyText} primary key,
    player bigint not null references players on delete cascade,
    added_at bigint not null
  ) ${clustered}`,
  "create index devices_by_player on devices (player)",
  `create table attempts (
    player bigint not null references players on delete cascade,
    day ${keyText} not null,
    started_at bigint not null,
    assisted integer not null default 0,
    best_score bigint,
    best_win ${keyText},
    primary key (player, day)
  ) ${clustered}`,
  "create index leaderboard on attempts (day, best_score, player) where best_score is not null",
  `create table wins (
    player bigint not null references players on delete cascade,
    day ${keyText} not null,
    id_hash ${keyText} not null,
    body_hash text not null,
    rules integer not null,
    score bigint not null,
    ranked integer not null,
    solution text not null,
    times text not null,
    primary key (player, day, id_hash)
  )`,
  `create table rank_nodes (path ${keyText} primary key, counts text not null) ${clustered}`,
];

const addBounds: Migration = () => [
  "alter table deals add column final integer not null default 0",
  "alter table attempts add column stored_moves integer not null default 0",
  "create table write_probe (id integer primary key, padding text not null)",
];

const addRooms: Migration = ({ serialKey, keyText, clustered }) => [
  `create table rooms (
    id ${serialKey},
    code ${keyText} not null unique,
    name text not null,
    host bigint not null,
    locked integer not null default 0
  )`,
  `create table members (
    room bigint not null references rooms on delete cascade,
    player bigint not null references players on delete cascade,
    name text not null,
    joined_at bigint not null,
    primary key (room, player)
  ) ${clustered}`,
  "create index members_by_player on members (player)",
  `create table room_changes (id bigint primary key, room bigint not null) ${clustered}`,
  `create table races (
    id ${serialKey},
    room bigint not null references rooms on delete cascade,
    starts_at bigint not null,
    ends_at bigint not null,
    ranked_by text not null,
    minutes integer not null,
    game bigint,
    level text,
    rules integer not null,
    variant text not null,
    column_count integer not null,
    cell_count integer not null,
    board text not null
  )`,
  "create index races_by_room on races (room, id)",
  // The long texts come last, so that SQLite reads the standings without them.
  `create table racers (
    race bigint not null references races on delete cascade,
    player bigint not null,
    room bigint not null,
    home integer not null default 0,
    moves integer not null default 0,
    wins integer not null default 0,
    best_moves integer,
    best_time bigint,
    best_late integer not null default 0,
    line text not null default '',
    line_times text not null default '[]',
    solution text not null default '',
    solution_times text not null default '[]',
    primary key (race, player),
    foreign key (room, player) references members on delete cascade
  )`,
  "create index racers_by_player on racers (player, room)",
  `create table race_wins (
    race bigint not null,
    player bigint not null,
    id_hash ${keyText} not null,
    body_hash text not null,
    moves integer not null,
    time_ms bigint not null,
    late integer not null,
    primary key (race, player, id_hash),
    foreign key (race, player) references racers on delete cascade
  ) ${clustered}`,
];

const addSync: Migration = ({ keyText }) => [
  `create table syncs (
    player bigint primary key references players on delete cascade,
    epoch bigint not null,
    last_change bigint not null default 0,
    items integer not null default 0,
    bytes bigint not null default 0
  )`,
  `create table sync_items (
    player bigint not null references syncs on delete cascade,
    kind ${keyText} not null,
    id ${keyText} not null,
    change bigint not null,
    version bigint not null,
    revision bigint not null,
    digest text not null,
    bytes integer not null,
    data text not null,
    primary key (player, kind, id)
  )`,
  "create index sync_items_by_change on sync_items (player, change)",
];

const addProofs: Migration = () => ["alter table deals add column par_proved integer"];

/** Without statistics, PostgreSQL would use the whole index to look up an item by its key. */
const reserveChangeIndex: Migration = () => [
  "drop index sync_items_by_change",
  "create index sync_items_by_change on sync_items (player, change) where change > 0",
];

/** One numbered log of changes would make all rooms' writers take turns. */
const versionRooms: Migration = () => [
  "alter table rooms add column version bigint not null default 0",
  "drop table room_changes",
];

const hideRoomNames: Migration = () => [
  "alter table rooms add column name_hidden integer not null default 0",
];

const noteSyncWriters: Migration = () => [
  "alter table syncs add column writers text not null default '[]'",
];

const refereeRaces: Migration = ({ clustered }) => [
  `create table removals (
    room bigint not null references rooms on delete cascade,
    player bigint not null references players on delete cascade,
    primary key (room, player)
  ) ${clustered}`,
  "create index removals_by_player on removals (player)",
  "alter table members add column named_by_host integer not null default 0",
  "alter table races add column round integer not null default 1",
  `update races set round =
    (select count(*) from races earlier where earlier.room = races.room and earlier.id <= races.id)`,
  "alter table races add column heard_at bigint",
  "alter table races add column outage_from bigint",
  "alter table races add column outage_to bigint",
  "alter table racers add column entered integer not null default 0",
  "alter table racers add column played_in_time integer not null default 1",
  "alter table racers add column line_late integer not null default 0",
  "alter table racers add column best_own_time bigint",
  "alter table racers add column late_moves integer",
];

/** Add to the end only: a database's version is how many of these it has had. */
export const MIGRATIONS: readonly Migration[] = [
  createTables,
  addBounds,
  addRooms,
  addSync,
  addProofs,
  reserveChangeIndex,
  versionRooms,
  hideRoomNames,
  noteSyncWriters,
  refereeRaces,
];

export async function schemaVersion(session: SqlSession): Promise<number> {
  const tables = await session.all<{ name: string }>(session.engine.tableNames);
  if (!tables.some(({ name }) => name === "schema_versions")) return 0;
  return (await session.all(sql`select version from schema_versions`)).length;
}

/** Runs in the caller's one transaction, so a kill leaves the old schema or the new. */
export async function migrate(
  session: SqlSession,
  migrations: readonly Migration[],
): Promise<void> {
  session.send(sql`create table if not exists schema_versions (version integer primary key)`);
  const applied = await schemaVersion(session);
  if (applied > migrations.length) {
    throw new Error(`its schema is version ${applied}, from a newer release of FreeCell`);
  }
  for (const [index, migration] of migrations.entries()) {
    if (index < applied) continue;
    for (const statement of migration(session.engine.ddl)) await session.all(raw(statement));
    session.insert("schema_versions", [{ version: index + 1 }]);
  }
}
