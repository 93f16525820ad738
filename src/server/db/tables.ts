import type { VariantName } from "../../rules/variants.ts";
import type { Level } from "../../solver/levels.ts";

/** SQLite has no booleans. */
type Flag = 0 | 1;

/** Days are YYYY-MM-DD, instants are milliseconds since 1970, and scores are from `score.ts`. */
export interface Tables {
  schema_versions: { version: number };
  deals: {
    day: string;
    rules: number;
    board: string;
    par_solution: string;
    final: Flag;
    /** Null until a proof has been tried. */
    par_proved: Flag | null;
  };
  players: {
    id: number;
    name: string;
    name_hidden: Flag;
    recovery_hash: string | null;
  };
  devices: { token_hash: string; player: number; added_at: number };
  attempts: {
    player: number;
    day: string;
    started_at: number;
    assisted: Flag;
    best_score: number | null;
    best_win: string | null;
    stored_moves: number;
  };
  wins: {
    player: number;
    day: string;
    id_hash: string;
    body_hash: string;
    rules: number;
    score: number;
    ranked: Flag;
    solution: string;
    times: string;
  };
  rank_nodes: { path: string; counts: string };
  write_probe: { id: number; padding: string };
  rooms: {
    id: number;
    code: string;
    name: string;
    host: number;
    locked: Flag;
    name_hidden: Flag;
    /** Rises with each change to what its members see. */
    version: number;
  };
  members: { room: number; player: number; name: string; joined_at: number; named_by_host: Flag };
  /** Those whom the host has removed since the room's code last changed. */
  removals: { room: number; player: number };
  races: {
    id: number;
    room: number;
    starts_at: number;
    ends_at: number;
    ranked_by: "time" | "moves";
    minutes: number;
    game: number | null;
    level: Level | null;
    rules: number;
    variant: VariantName;
    column_count: number;
    cell_count: number;
    board: string;
    round: number;
    /** When a racer last reached the server, and the last outage: see `races/arrivals.ts`. */
    heard_at: number | null;
    outage_from: number | null;
    outage_to: number | null;
  };
  /** `home`, `moves` and `line` are the last progress. `best_*` and `solution` are the best win. */
  racers: {
    race: number;
    player: number;
    room: number;
    home: number;
    moves: number;
    wins: number;
    best_moves: number | null;
    best_time: number | null;
    best_late: Flag;
    line: string;
    line_times: string;
    solution: string;
    solution_times: string;
    /** Before the end, their page said that it had dealt them in. */
    entered: Flag;
    /** Before the end, a move or a win of theirs arrived. */
    played_in_time: Flag;
    line_late: Flag;
    /** When the best win was made, by the racer's own clock. */
    best_own_time: number | null;
    /** The fewest moves of their late wins. */
    late_moves: number | null;
  };
  race_wins: {
    race: number;
    player: number;
    id_hash: string;
    body_hash: string;
    moves: number;
    time_ms: number;
    late: Flag;
  };
  /** A row for each player who keeps their record here. A new `epoch` voids their cursors. */
  syncs: {
    player: number;
    epoch: number;
    last_change: number;
    items: number;
    bytes: number;
    /** JSON: see `Writers` in `sync/cursor.ts`. */
    writers: string;
  };
  sync_items: {
    player: number;
    kind: string;
    id: string;
    change: number;
    version: number;
    revision: number;
    digest: string;
    bytes: number;
    data: string;
  };
}

export type Row<Table extends keyof Tables> = Tables[Table];
