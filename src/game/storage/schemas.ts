// The parts that several stored formats share.

import * as v from "valibot";
import { InputError, orInputError } from "../../rules/input.ts";
import { parseMove } from "../../rules/notation.ts";
import { RULES_VERSION } from "../../rules/position.ts";
import { makeRules, unusualRules, VARIANT_NAMES } from "../../rules/variants.ts";
import { type Deal, dealtPosition } from "../origin.ts";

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

const OriginSchema = v.variant("kind", [
  v.object({ kind: v.literal("number"), number: Count }),
  v.object({ kind: v.literal("board"), board: v.string(), day: v.optional(DayText) }),
  v.object({ kind: v.literal("daily"), date: DayText, board: v.string() }),
  v.object({
    kind: v.literal("race"),
    room: Count,
    race: Count,
    round: v.optional(Count),
    board: v.string(),
  }),
]);

/** Stored rules leave out the game and its columns where those are the usual ones. */
const RULES_FIELDS = {
  variant: v.optional(v.picklist(VARIANT_NAMES)),
  columns: v.optional(Count),
  cells: Count,
};
const FlatRules = v.object(RULES_FIELDS);
type FlatRules = v.InferOutput<typeof FlatRules>;

export const areKnownRules = ({ variant, columns, cells }: FlatRules): boolean =>
  !(orInputError(() => makeRules({ variant, columns, cells })) instanceof InputError);

export const RulesSchema = v.pipe(
  FlatRules,
  v.check(areKnownRules),
  v.transform((flat) => makeRules(flat)),
);

/** A deal as it is held in memory, for a screen's parameters. */
export const DealSchema = v.pipe(
  v.object({ origin: OriginSchema, rules: RulesSchema }),
  v.check((deal) => canBeDealt(deal)),
);

/** A stored deal has the parts of its rules beside its origin. */
export const flatDeal = ({ origin, rules }: Deal): FlatRules & Pick<Deal, "origin"> => ({
  origin,
  ...unusualRules(rules),
  cells: rules.cells,
});

export function withRulesGathered<Flat extends FlatRules>(
  flat: Flat & { readonly rules?: unknown },
): Omit<Flat, "variant" | "columns" | "cells" | "rules"> & Pick<Deal, "rules"> {
  const { variant, columns, cells, rules: _version, ...rest } = flat;
  return { ...rest, rules: makeRules({ variant, columns, cells }) };
}

export const FlatDealSchema = v.pipe(
  v.object({ origin: OriginSchema, ...RULES_FIELDS }),
  v.check((deal) => areKnownRules(deal)),
  v.transform((deal): Deal => withRulesGathered(deal)),
  v.check((deal) => canBeDealt(deal)),
);

/** In a stored game, `rules` is the version of the rules. */
export const GAME_FIELDS = {
  rules: v.literal(RULES_VERSION),
  id: Id,
  origin: OriginSchema,
  ...RULES_FIELDS,
  moves: MovesText,
  times: Times,
  hinted: v.boolean(),
};

export type FlatGame<Game extends Deal> = Omit<Game, "rules"> & FlatRules;

export function flatGame<Game extends Deal>(game: Game): FlatGame<Game> {
  const fields = Object.entries(game).flatMap((field) => {
    if (field[0] === "origin") return Object.entries(flatDeal(game));
    return field[0] === "rules" ? [] : [field];
  });
  return Object.fromEntries([["rules", RULES_VERSION], ...fields]) as FlatGame<Game>;
}

export const canBeDealt = (deal: Deal): boolean =>
  !(orInputError(() => dealtPosition(deal)) instanceof InputError);

export const hasTimeForEachMove = (line: { moves: string; times: readonly number[] }): boolean =>
  line.times.length === (line.moves === "" ? 0 : line.moves.split(" ").length);
