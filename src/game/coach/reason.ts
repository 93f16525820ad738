// Why one move is worse than another: a fact that the table shows of that move, and not of the other.
import { buildsOn, type Card } from "../../rules/cards.ts";
import { movesOf } from "../../rules/choices.ts";
import { isNextHome, type Step } from "../../rules/play.ts";
import {
  cardsIn,
  isCell,
  isColumn,
  type Position,
  pileOf,
  positionKey,
} from "../../rules/position.ts";
import { variantOf } from "../../rules/variants.ts";
import { HORIZON, purposeOf } from "./purpose.ts";

/** The player's move, beside a win from the same position that starts with a better one. */
export interface Fork {
  readonly before: Position;
  readonly played: Step;
  readonly better: readonly Step[];
  /** The player's moves that led here, as their positions, and those that followed. */
  readonly earlier: readonly Position[];
  readonly later: readonly Step[];
}

/** The free space that a move took, and whether any of that kind is left. */
interface Space {
  readonly space: "cell" | "column";
  readonly isLast: boolean;
}

export type Reason =
  | { readonly kind: "changes-nothing" | "repeats" }
  /** `cards` could move before, and now have nowhere to go. */
  | ({ readonly kind: "blocks"; readonly cards: readonly Card[] } & Space)
  | ({ readonly kind: "fills" } & Space)
  /** Both moves take a cell, or both an empty column. `cards` are the better move's. */
  | ({ readonly kind: "takes-space"; readonly cards: readonly Card[] } & Space)
  | { readonly kind: "home-too-soon" | "takes-place"; readonly base: Card; readonly card: Card }
  | { readonly kind: "buries"; readonly card: Card; readonly isNextHome: boolean }
  | { readonly kind: "home-by-hand" | "leaves-covered" | "leaves-in-cell"; readonly card: Card }
  | {
      readonly kind: "splits-run" | "detour" | "other-place" | "other-first";
      readonly cards: readonly Card[];
    };

type Finder = (fork: Fork) => Reason | undefined;

const lead = ({ cards }: Step): Card => cards[0] as Card;
const firstOf = ({ better }: Fork): Step => better[0] as Step;

/** The card that a step's cards land on, if any. */
function baseOf(before: Position, { move }: Step): Card | undefined {
  return isColumn(move.to) ? cardsIn(before, move.to).at(-1) : undefined;
}

/** Each card that the better line soon builds on, with the card that it puts there. */
function buildsSoon({ before, better }: Fork): { base: Card; card: Card }[] {
  return better.slice(0, HORIZON).flatMap((step, index) => {
    const base = baseOf(better[index - 1]?.position ?? before, step);
    return base === undefined ? [] : [{ base, card: lead(step) }];
  });
}

/** The places that these cards can go to. Undefined unless they lie together at a pile's end. */
function countPlaces(position: Position, cards: readonly Card[]): number | undefined {
  const from = pileOf(position, cards[0] as Card);
  if (from === "h" || `${cardsIn(position, from).slice(-cards.length)}` !== `${cards}`) {
    return undefined;
  }
  const moves = movesOf(position, from, cards.length);
  return moves.filter(({ to }) => !(isCell(from) && isCell(to))).length;
}

function countFree({ cells, columns }: Position, space: Space["space"]): number {
  return space === "cell"
    ? cells.filter((card) => card === null).length
    : columns.filter((cards) => cards.length === 0).length;
}

function spaceTaken(before: Position, { move, position }: Step): Space | undefined {
  const space = isCell(move.to) ? "cell" : "column";
  const left = countFree(position, space);
  return left < countFree(before, space) ? { space, isLast: left === 0 } : undefined;
}

/** The space that the played move takes, where the better one keeps it. */
function spaceWasted(fork: Fork): Space | undefined {
  const taken = spaceTaken(fork.before, fork.played);
  const isKept =
    taken && countFree(firstOf(fork).position, taken.space) >= countFree(fork.before, taken.space);
  return isKept ? taken : undefined;
}

/** What the move was made on top of, where it is still there after any automatic moves. */
function coveredBy({ before, played }: Fork): readonly Card[] {
  const { to } = played.move;
  return isColumn(to) && pileOf(played.position, lead(played)) === to ? cardsIn(before, to) : [];
}

const goesNowhere: Finder = (fork) => {
  const { before, played, earlier } = fork;
  if (positionKey(played.position) === positionKey(before)) return { kind: "changes-nothing" };
  const keys = earlier.map(positionKey);
  const goesBack = ({ position }: Step): boolean => keys.includes(positionKey(position));
  return goesBack(played) && !goesBack(firstOf(fork)) ? { kind: "repeats" } : undefined;
};

const blocks: Finder = (fork) => {
  const { before, played, better } = fork;
  const space = spaceWasted(fork);
  const blocked = better
    .slice(0, HORIZON)
    .find(({ cards }) => countPlaces(before, cards) && countPlaces(played.position, cards) === 0);
  const isOther = blocked && !blocked.cards.some((card) => played.cards.includes(card));
  return space && isOther ? { kind: "blocks", cards: blocked.cards, ...space } : undefined;
};

const homeByHand: Finder = ({ played, better }) => {
  const card = lead(played);
  const goesByItself = better.some(({ automatic }) => automatic.some((one) => one.card === card));
  const isMovedFirst = better.some(({ cards }) => cards[0] === card);
  return played.move.to === "h" && goesByItself && !isMovedFirst
    ? { kind: "home-by-hand", card }
    : undefined;
};

const homeTooSoon: Finder = (fork) => {
  const { move, position } = fork.played;
  const build = buildsSoon(fork).find(
    ({ base, card }) => base === lead(fork.played) && pileOf(position, card) !== "h",
  );
  return move.to === "h" && build ? { kind: "home-too-soon", ...build } : undefined;
};

const splitsRun: Finder = (fork) => {
  const { cards, move } = firstOf(fork);
  const isPart = move.from === fork.played.move.from && cards.length > fork.played.cards.length;
  return isPart ? { kind: "splits-run", cards } : undefined;
};

const takesPlace: Finder = (fork) => {
  const base = coveredBy(fork).at(-1);
  const build = buildsSoon(fork).find((soon) => soon.base === base);
  return build && build.card !== lead(fork.played) ? { kind: "takes-place", ...build } : undefined;
};

const buries: Finder = (fork) => {
  const { before, better, played } = fork;
  const covered = coveredBy(fork);
  const { bySuit } = variantOf(before);
  // A card that the played ones only make into a longer run can still move, with them.
  const isInRun = (card: Card): boolean =>
    covered
      .slice(covered.indexOf(card) + 1)
      .every((next) => buildsOn(next, covered[covered.indexOf(next) - 1] as Card, bySuit));
  for (const { cards, move, automatic } of better.slice(0, HORIZON)) {
    const needed = [
      ...cards.slice(0, 1).filter((card) => !isColumn(move.to) || !isInRun(card)),
      ...automatic.map(({ card }) => card),
    ];
    if (cards.some((card) => played.cards.includes(card)) && move.to === played.move.to) break;
    const card = needed.find((one) => covered.includes(one));
    if (card !== undefined) {
      return { kind: "buries", card, isNextHome: isNextHome(played.position.home, card) };
    }
  }
  return undefined;
};

/** The player soon moves the same cards on, to a place that would have taken them at once. */
const detour: Finder = ({ before, played, later }) => {
  const index = later.slice(0, HORIZON).findIndex(({ cards }) => cards.includes(lead(played)));
  const again = later[index];
  if (!again || `${again.cards}` !== `${played.cards}`) return undefined;
  const base = baseOf(later[index - 1]?.position ?? played.position, again);
  const wasOpen = movesOf(before, played.move.from, played.cards.length).some(({ to }) =>
    to === "h"
      ? again.move.to === "h"
      : isColumn(to) && cardsIn(before, to).at(-1) === (base ?? -1),
  );
  return wasOpen ? { kind: "detour", cards: played.cards } : undefined;
};

const fills: Finder = (fork) => {
  const wasted = spaceWasted(fork);
  return wasted && { kind: "fills", ...wasted };
};

const takesSpace: Finder = (fork) => {
  const { before, played } = fork;
  const first = firstOf(fork);
  const taken = spaceTaken(before, played);
  const isRival = first.move.from !== played.move.from;
  // While another is empty, the better move can still have that one.
  return taken?.isLast && isRival && spaceTaken(before, first)?.space === taken.space
    ? { kind: "takes-space", cards: first.cards, ...taken }
    : undefined;
};

const leavesUndone: Finder = (fork) => {
  const { position } = fork.played;
  const first = firstOf(fork);
  if (first.move.from === fork.played.move.from) return undefined;
  if (isCell(first.move.from)) {
    const isStillThere = pileOf(position, lead(first)) === first.move.from;
    return isStillThere ? { kind: "leaves-in-cell", card: lead(first) } : undefined;
  }
  const purpose = purposeOf(fork.before, fork.better);
  const pile = cardsIn(position, first.move.from);
  const isDugAnyway = pile.length < cardsIn(fork.before, first.move.from).length;
  const under = isDugAnyway ? [] : pile.slice(0, -1);
  const wanted = "base" in purpose ? purpose.base : "card" in purpose ? purpose.card : undefined;
  const card = under.find((one) => one === wanted && !first.cards.includes(one));
  return card === undefined ? undefined : { kind: "leaves-covered", card };
};

/** From the most telling to the least. */
const FINDERS = [
  goesNowhere,
  blocks,
  homeTooSoon,
  homeByHand,
  splitsRun,
  takesPlace,
  buries,
  detour,
  fills,
  takesSpace,
  leavesUndone,
];

export function reasonFor(fork: Fork): Reason {
  for (const find of FINDERS) {
    const reason = find(fork);
    if (reason) return reason;
  }
  const { cards } = firstOf(fork);
  return { kind: `${cards}` === `${fork.played.cards}` ? "other-place" : "other-first", cards };
}

/** The fork at a game's move number `at`, from 1. `better` is played from the position before. */
export function forkAt(
  start: Position,
  steps: readonly Step[],
  at: number,
  better: readonly Step[],
): Fork {
  const positionAfter = (moves: number): Position => steps[moves - 1]?.position ?? start;
  const lookBack = Math.min(HORIZON, at - 1);
  return {
    before: positionAfter(at - 1),
    played: steps[at - 1] as Step,
    better,
    earlier: Array.from({ length: lookBack }, (_, back) => positionAfter(at - 2 - back)),
    later: steps.slice(at, at + HORIZON),
  };
}
