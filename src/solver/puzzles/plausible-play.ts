// Games of numbered deals as an amateur plays them: by the look of each move, and a little by whim.
import { deal, MAX_NEW_GAME } from "../../rules/deal.ts";
import { type Step, settle } from "../../rules/play.ts";
import type { Position } from "../../rules/position.ts";
import type { Chance } from "./chance.ts";
import { emptyColumnsIn } from "./goal.ts";
import { appeal } from "./naive.ts";
import { optionsAt, searchKey } from "./options.ts";

export interface Turn {
  readonly position: Position;
  /** How many moves led to it. */
  readonly made: number;
  /** Its options, from the one that the player likes best. */
  readonly liked: readonly Step[];
}

/** A move is picked by its appeal, plus a whim of up to this. */
const WHIM = 3;
const MOST_MOVES = 40;
/** From here a game wins itself. */
const LATE = { home: 26, emptyColumns: 3 };

const isLate = (position: Position): boolean =>
  position.home.reduce((sum, count) => sum + count) >= LATE.home ||
  emptyColumnsIn(position) >= LATE.emptyColumns;

/** One game, until it is late or stuck. Nothing says that it can still be won. */
export function* plausibleGame(chance: Chance): Generator<Turn> {
  let position: Position | undefined = settle(deal(1 + chance(MAX_NEW_GAME))).position;
  const seen = new Set([searchKey(position)]);
  for (let made = 0; position && made < MOST_MOVES && !isLate(position); made++) {
    const liked: Step[] = optionsAt(position)
      .map((step) => ({ step, score: appeal(step.position) + chance(WHIM + 1) }))
      .sort((a, b) => b.score - a.score)
      .map(({ step }) => step);
    yield { position, made, liked };
    position = liked.find((step) => seen.size < seen.add(searchKey(step.position)).size)?.position;
  }
}
