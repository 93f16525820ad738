// Gathers lines into boards. A board holds each card once, which tells where it starts and ends.
import { type Card, DECK } from "../cards.ts";
import { type BoardLine, cardsOn } from "./board.ts";
import type { Cards, Header, Line, Prose } from "./lines.ts";
import { countOf } from "./words.ts";

export interface Board {
  readonly kind: "board";
  readonly lines: readonly BoardLine[];
}

export type Block = Board | Exclude<Line, BoardLine>;
type Gathered = BoardLine | Prose;

/** With no header, fewer cards than this are slips among moves, not a board with some missing. */
const FEWEST_CARDS = 13;

const isHeader = (line: Gathered): line is Header =>
  line.kind === "foundations" || line.kind === "cells";
const cardCount = (lines: readonly Gathered[]): number =>
  lines.reduce((count, line) => count + cardsOn(line).length, 0);

/** A few cards after some words may be a remark, such as "Stuck on: 7S". */
function isSurelyBoard(line: Gathered): boolean {
  if (line.kind !== "cards") return isHeader(line);
  return !line.moves && (line.words.length > 3 || !/[\p{L}\d]/u.test(line.label));
}

function* outsideBoard(lines: readonly Gathered[]): Generator<Block> {
  for (const line of lines) {
    if (line.kind === "prose") yield line;
    else if (line.kind === "cards" && line.moves) yield { kind: "moves", words: line.moves };
    else if (line.kind === "cards") yield { kind: "prose", words: line.words };
  }
}

/** The first and last line of the board: the sure ones, and neighbours that bring new cards. */
function extent(lines: readonly Gathered[]): [number, number] {
  const [first, last] = [lines.findIndex(isSurelyBoard), lines.findLastIndex(isSurelyBoard)];
  const seen = new Set<Card>(lines.slice(first, last + 1).flatMap(cardsOn));
  const reach = (from: number, direction: number): number => {
    let end = from;
    for (let at = from + direction; lines[at]; at += direction) {
      const line = lines[at] as Gathered;
      if (line.kind !== "cards") continue;
      const cards = cardsOn(line);
      const belongs =
        cards.length > 0
          ? countOf(cards, (card) => !seen.has(card)) * 2 > cards.length
          : isLabelledAlike(line, lines[end]);
      if (!belongs) break;
      for (const card of cards) seen.add(card);
      end = at;
    }
    return end;
  };
  return [reach(first, -1), reach(last, 1)];
}

/** `C3:` is an empty column beside `C4: KS` or a header, and "Attempt 2:" is not. */
function isLabelledAlike({ label }: Cards, other?: Gathered): boolean {
  const stem = (text: string): string => text.replace(/\P{L}/gu, "");
  return other?.kind !== "cards" || stem(label) === stem(other.label);
}

/** Cuts after each whole deck, if most of another follows. */
function* eachBoard(lines: readonly BoardLine[]): Generator<Board> {
  let [start, count, left] = [0, 0, cardCount(lines)];
  for (const [index, line] of lines.entries()) {
    const cards = cardsOn(line).length;
    if (count === DECK.length && left * 2 > DECK.length && (cards > 0 || isHeader(line))) {
      yield { kind: "board", lines: lines.slice(start, index) };
      [start, count] = [index, 0];
    }
    count += cards;
    left -= cards;
  }
  yield { kind: "board", lines: lines.slice(start) };
}

function* sortOut(lines: readonly Gathered[], isFirst: boolean, isLast: boolean): Generator<Block> {
  const isBoard = lines.some(isHeader) || (isFirst && isLast) || cardCount(lines) >= FEWEST_CARDS;
  if (!isBoard || !lines.some(isSurelyBoard)) return yield* outsideBoard(lines);
  const [first, end] = extent(lines);
  // Capitals that end the text are cards too many, not a solution of a few odd moves.
  const isSurplus =
    isLast &&
    lines
      .slice(end + 1)
      .every((line) => line.kind !== "cards" || /^[^a-z]+$/.test(`${line.moves}`));
  const last = isSurplus ? lines.length - 1 : end;
  yield* outsideBoard(lines.slice(0, first));
  yield* eachBoard(lines.slice(first, last + 1).filter((line) => line.kind !== "prose"));
  yield* outsideBoard(lines.slice(last + 1));
}

/** `endsText` is false where a title follows these lines. */
export function* blocksOf(lines: Iterable<Line>, endsText: boolean): Generator<Block> {
  let gathered: Gathered[] = [];
  let isFirst = true;
  for (const line of lines) {
    switch (line.kind) {
      case "title":
      case "moves":
      case "banner":
      case "step":
        yield* sortOut(gathered, isFirst, false);
        yield line;
        gathered = [];
        isFirst &&= line.kind === "title";
        break;
      default:
        gathered.push(line);
    }
  }
  yield* sortOut(gathered, isFirst, endsText);
}
