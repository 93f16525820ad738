// The page imports these with `import type`, which keeps the schema library out of it.
import Type, { type Static } from "typebox";
import { RECOVERY_CODE_PATTERN } from "./codes.ts";
import { Day, Instant, orNull, result } from "./daily.ts";
import { Race, RaceLine } from "./races.ts";
import { SyncItem } from "./sync.ts";

export const Player = Type.Object({
  id: Type.Integer({ description: "The public number, as in leaderboard entries" }),
  name: Type.String(),
  nameHidden: Type.Boolean({ description: "The operator hides this name from others" }),
  hasRecoveryCode: Type.Boolean(),
});
export type Player = Static<typeof Player>;

/** Null until this browser starts a Daily, joins a room or syncs its record. */
export const CurrentPlayer = Type.Object({ player: orNull(Player) });
export type CurrentPlayer = Static<typeof CurrentPlayer>;

/** Another window may have changed the cookie since this one showed its player. */
export const MeantPlayer = Type.Object({
  player: Type.Optional(
    Type.String({
      pattern: "^[0-9]{1,15}$",
      description: "The number of the player that the caller means",
    }),
  ),
});
export type MeantPlayer = Static<typeof MeantPlayer>;

export const Rename = Type.Object({ name: Type.String() });
export type Rename = Static<typeof Rename>;

export const RecoveryCode = Type.Object({ code: Type.String() });
export type RecoveryCode = Static<typeof RecoveryCode>;

/** A caller that has the code before it asks loses nothing with the answer, and can ask again. */
export const ChosenCode = Type.Object({
  code: Type.String({ pattern: RECOVERY_CODE_PATTERN, description: "Chosen at random" }),
});

export const ExportQuery = Type.Object({
  items: Type.Optional(Type.Literal("no", { description: "Leaves the synced record out" })),
});

const PlayedDay = Type.Object({
  date: Day,
  startedAt: Instant,
  won: Type.Boolean({ description: "With help or without" }),
  assisted: Type.Boolean(),
  /** The best ranked win. */
  best: orNull(Type.Object(result)),
});

export const History = Type.Object({
  days: Type.Array(PlayedDay, { description: "Every day the player started, oldest first" }),
  streak: Type.Integer({ description: "Days won in a row, up to today or yesterday" }),
  longestStreak: Type.Integer(),
});
export type History = Static<typeof History>;

export const PlayerExport = Type.Object({
  format: Type.Literal(1),
  player: Player,
  devices: Type.Array(Type.Object({ addedAt: Instant })),
  days: Type.Array(PlayedDay),
  wins: Type.Array(
    Type.Object({
      date: Day,
      rules: Type.Integer(),
      ranked: Type.Boolean(),
      ...result,
      solution: Type.Array(Type.String()),
      times: Type.Array(Type.Integer()),
    }),
  ),
  rooms: Type.Array(
    Type.Object({
      id: Type.Integer(),
      name: Type.String(),
      memberName: Type.String(),
      isHost: Type.Boolean(),
      joinedAt: Instant,
    }),
  ),
  races: Type.Array(
    Type.Object({
      ...Type.Pick(Race, [
        "id",
        "room",
        "startsAt",
        "endsAt",
        "variant",
        "columns",
        "cells",
        "board",
      ]).properties,
      rules: Type.Integer(),
      progress: RaceLine,
      best: orNull(RaceLine),
      wins: Type.Array(Type.Object({ ...result, late: Type.Boolean() })),
    }),
  ),
  sync: Type.Boolean({ description: "Whether the record is kept on the server" }),
  items: Type.Array(SyncItem),
});
export type PlayerExport = Static<typeof PlayerExport>;
