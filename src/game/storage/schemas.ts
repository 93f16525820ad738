// The parts that several stored formats share.
import * as v from "valibot";
import { InputError } from "../../rules/input.ts";
import { parseMove } from "../../rules/notation.ts";
import { ALL_CELL_NAMES, RULES_VERSION } from "../../rules/position.ts";
import { VARIANT_NAMES } from "../../rules/variants.ts";
import { orInputError } from "../or-input-error.ts";
import { type Deal, dealtPosition, rulesOfDeal } from "../origin.ts";

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const DayText = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/));

/** Moves in standard notation, a space apart. */
export const MovesText = v.pipe(
  v.string(),
  v.check((text) => text === "" || text.split(" ").every(parseMove)),
);

/** The stopwatch's reading at each move. */
export const Times = v.pipe(
  v.array(Count),
  v.check((times) => times.every((time, index) => time >= (times[index - 1] ?? 0))),
);

export const TABLE_FIELDS = {
  variant: v.optional(v.picklist(VARIANT_NAMES)),
  columns: v.optional(Count),
  cells: v.pipe(Count, v.maxValue(ALL_CELL_NAMES.length)),
};

export const DEAL_FIELDS = {
  origin: v.variant("kind", [
    v.object({ kind: v.literal("number"), number: Count }),
    v.object({ kind: v.literal("board"), board: v.string() }),
    v.object({ kind: v.literal("daily"), date: DayText, board: v.string() }),
    v.object({ kind: v.literal("race"), room: Count, race: Count, board: v.string() }),
  ]),
  ...TABLE_FIELDS,
};

export const GAME_FIELDS = {
  rules: v.literal(RULES_VERSION),
  id: Id,
  ...DEAL_FIELDS,
  moves: MovesText,
  times: Times,
  hinted: v.boolean(),
};

export const isKnownTable = (table: Omit<Deal, "origin">): boolean =>
  !(orInputError(() => rulesOfDeal(table)) instanceof InputError);

export const canBeDealt = (deal: Deal): boolean =>
  !(orInputError(() => dealtPosition(deal)) instanceof InputError);

export const hasTimeForEachMove = (line: { moves: string; times: readonly number[] }): boolean =>
  line.times.length === (line.moves === "" ? 0 : line.moves.split(" ").length);
