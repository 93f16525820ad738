import * as v from "valibot";
import { Format } from "../../../game/storage/format.ts";
import { Count } from "../../../game/storage/schemas.ts";

const StateSchema = v.object({
  /** Whose record this browser keeps in step with. */
  player: Count,
  /** The server's, from its last answer. */
  cursor: v.optional(v.string()),
  /** The revision that the server has of each item of progress, by kind and id. */
  revisions: v.record(v.string(), Count),
  /** How many games the record had then. With fewer now, it has lost some that must come again. */
  games: Count,
  /** How many games and items were too large for the server. */
  tooLarge: Count,
});

/** How far this browser has got. It is stored only while the switch is on. */
export type SyncState = Readonly<v.InferOutput<typeof StateSchema>>;
export const SYNC_STATE = new Format<SyncState>(StateSchema);

export const freshState = (player: number): SyncState => ({
  player,
  revisions: {},
  games: 0,
  tooLarge: 0,
});
