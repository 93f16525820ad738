import { buildsOn, type Card, cardOf, isRed, KING, rankOf, suitOf } from "./cards.ts";
import { inEnglish } from "./english.ts";
import {
  ALL_CELL_NAMES,
  ALL_COLUMN_NAMES,
  type ColumnName,
  cardsIn,
  cellIndex,
  columnIndex,
  inVariant,
  isCell,
  isColumn,
  type Pile,
  type Position,
  roomFor,
  rulesOf,
  runIn,
  type Source,
} from "./position.ts";
import type { MoveProblem } from "./problems.ts";
import { variantOf } from "./variants.ts";

export interface Move {
  readonly from: Source;
  readonly to: Pile;
  /** How many cards move. Left out, the ranks decide onto a card, and it is one elsewhere. */
  readonly count?: number;
}

export interface AutomaticMove {
  readonly card: Card;
  readonly from: Source;
}

export interface Settled {
  readonly position: Position;
  /** The cards that went home by themselves, in order. */
  readonly automatic: readonly AutomaticMove[];
}

export interface Step extends Settled {
  readonly ok: true;
  /** The move as we write it: with a count only for a run into an empty column. */
  readonly move: Move;
  readonly cards: readonly Card[];
}

export interface Refusal {
  readonly ok: false;
  readonly code: "pile" | "empty" | "order" | "colour" | "rank" | "room" | "occupied";
  readonly problem: MoveProblem;
  /** The problem in English. */
  readonly reason: string;
}

export function refuse(code: Refusal["code"], problem: MoveProblem): Refusal {
  return { ok: false, code, problem, reason: inEnglish(problem) };
}

export function isNextHome(home: readonly number[], card: Card): boolean {
  return home[suitOf(card)] === rankOf(card) - 1;
}

function goesHomeByItself(position: Position, card: Card): boolean {
  const { home } = position;
  if (!isNextHome(home, card)) return false;
  // Only the card below it in its suit could build on it, and that one is home.
  if (variantOf(position).bySuit) return true;
  const below = rankOf(card) - 1;
  const red = isRed(card);
  return below <= 1 || Math.min(home[red ? 0 : 1] ?? 0, home[red ? 3 : 2] ?? 0) >= below;
}

function nextAutomaticMove(position: Position): AutomaticMove | undefined {
  const { cells, columns } = position;
  for (let index = 0; index < cells.length; index++) {
    const card = cells[index] ?? null;
    if (card !== null && goesHomeByItself(position, card)) {
      return { card, from: ALL_CELL_NAMES[index] as Source };
    }
  }
  for (let index = 0; index < columns.length; index++) {
    const card = columns[index]?.at(-1);
    if (card !== undefined && goesHomeByItself(position, card)) {
      return { card, from: ALL_COLUMN_NAMES[index] as Source };
    }
  }
  return undefined;
}

function transfer(position: Position, from: Source, to: Pile, cards: readonly Card[]): Position {
  const columns = position.columns.slice();
  const cells = position.cells.slice();
  const home = position.home.slice();
  const card = cards[0] as Card;
  if (isColumn(from)) columns[columnIndex(from)] = cardsIn(position, from).slice(0, -cards.length);
  else cells[cellIndex(from)] = null;
  if (isColumn(to)) columns[columnIndex(to)] = [...cardsIn(position, to), ...cards];
  else if (isCell(to)) cells[cellIndex(to)] = card;
  else home[suitOf(card)] = rankOf(card);
  // A spread of the position would make a replay nearly three times as slow.
  return inVariant(rulesOf(position).variant, { columns, cells, home });
}

/** Makes every automatic move that is due. */
export function settle(start: Position): Settled {
  const automatic: AutomaticMove[] = [];
  let position = start;
  for (let next = nextAutomaticMove(position); next; next = nextAutomaticMove(position)) {
    automatic.push(next);
    position = transfer(position, next.from, "h", [next.card]);
  }
  return { position, automatic };
}

function impliedCount(source: readonly Card[], run: number, base: Card | undefined): number {
  if (base === undefined) return 1;
  const count = rankOf(base) - rankOf(source.at(-1) as Card);
  return count >= 1 && count <= run ? count : 1;
}

function refusalOnColumn(position: Position, to: ColumnName, cards: Card[]): Refusal | undefined {
  const card = cards[0] as Card;
  const base = cardsIn(position, to).at(-1);
  const { bySuit, kingsOnly } = variantOf(position);
  if (base === undefined) {
    if (kingsOnly && rankOf(card) !== KING) return refuse("rank", { code: "kings_only" });
  } else if (!buildsOn(card, base, bySuit)) {
    return rankOf(base) === rankOf(card) + 1
      ? refuse("colour", { code: bySuit ? "wrong_suit" : "wrong_colour", card, base })
      : refuse("rank", { code: "wrong_rank", card, base });
  }
  if (cards.length === 1) return undefined;
  const room = roomFor(position, to);
  return cards.length > room
    ? refuse("room", { code: "too_little_room", cards: cards.length, room, kingsOnly })
    : undefined;
}

function refusalAt(position: Position, to: Pile, cards: Card[]): Refusal | undefined {
  if (isColumn(to)) return refusalOnColumn(position, to, cards);
  if (cards.length > 1) return refuse("room", { code: "one_at_a_time", pile: to });
  if (isCell(to)) {
    return cardsIn(position, to).length
      ? refuse("occupied", { code: "cell_full", pile: to })
      : undefined;
  }
  const card = cards[0] as Card;
  if (isNextHome(position.home, card)) return undefined;
  const wanted = cardOf((position.home[suitOf(card)] ?? 0) + 1, suitOf(card));
  return refuse("rank", { code: "not_next_home", card, wanted });
}

function hasPile({ columns, cells }: Position, pile: Source): boolean {
  return (isColumn(pile) ? columns[columnIndex(pile)] : cells[cellIndex(pile)]) !== undefined;
}

/** Makes one move and no automatic ones. Only the reader of other dialects stops there. */
export function playWithoutSettling(position: Position, move: Move): Step | Refusal {
  const { from, to } = move;
  if (!hasPile(position, from)) return refuse("pile", { code: "no_such_pile", pile: from });
  if (to !== "h" && !hasPile(position, to)) {
    return refuse("pile", { code: "no_such_pile", pile: to });
  }
  if (from === to) return refuse("pile", { code: "same_pile" });
  const source = cardsIn(position, from);
  if (source.length === 0) return refuse("empty", { code: "empty_pile", pile: from });

  const base = isColumn(to) ? cardsIn(position, to).at(-1) : undefined;
  const run = runIn(position, from);
  const count = move.count ?? impliedCount(source, run, base);
  if (!Number.isInteger(count) || count < 1 || count > source.length) {
    return refuse("empty", { code: "too_few_cards", pile: from, cards: count });
  }
  if (count > run) {
    return refuse("order", { code: "not_a_run", bySuit: variantOf(position).bySuit });
  }
  const cards = source.slice(-count);
  return (
    refusalAt(position, to, cards) ?? {
      ok: true,
      move: count > 1 && base === undefined ? { from, to, count } : { from, to },
      cards,
      automatic: [],
      position: transfer(position, from, to, cards),
    }
  );
}

/** Makes a move and the automatic ones that follow it, or says why it cannot be made. */
export function play(position: Position, move: Move): Step | Refusal {
  const step = playWithoutSettling(position, move);
  if (!step.ok) return step;
  const { automatic, position: settled } = settle(step.position);
  return { ok: true, move: step.move, cards: step.cards, automatic, position: settled };
}
