// Turns the lines of one board into a position.
import {
  type Card,
  cardOf,
  DECK,
  formatCard,
  parseSuit,
  rankOf,
  SUITS,
  type Suit,
  suitOf,
} from "../cards.ts";
import { type InputError, shorten } from "../input.ts";
import { type Position, withRules } from "../position.ts";
import {
  type Rules,
  type RulesRequest,
  STANDARD_RULES,
  statedRules,
  variantOf,
} from "../variants.ts";
import { errorAtLine, textError } from "./english.ts";
import { PLACE_WIDTH } from "./fc-solve.ts";
import type { Cards, Header, Line } from "./lines.ts";
import { asRows } from "./rows.ts";
import { countOf, isEmptyPlace, readCard, readRank, wordsOf } from "./words.ts";

export type BoardLine = Header | Cards | { readonly kind: "blank" };

const MISSING_NAMED = 8;

/** Takes `H-5`, `"hearts": 5` or the top card. */
function foundations({ text }: Header): { home: number[]; unread?: string } {
  const home = [0, 0, 0, 0];
  const joined = text.replace(/(\b[cdhs]|[♣♦♥♠])[a-z]{0,7}["']?[-–—:=] ?["']?(?=\w)/gi, "$1-");
  for (const word of wordsOf(joined)) {
    if (word === "0" || isEmptyPlace(word)) continue;
    const [, suitText = "", rankText = ""] = /^(.)-(.+)$/.exec(word) ?? [];
    const card = readCard(word);
    const suit = card === undefined ? parseSuit(suitText) : suitOf(card);
    const top = card === undefined ? (rankText === "0" ? 0 : readRank(rankText)) : rankOf(card);
    if (suit === undefined || top === undefined) return { home, unread: word };
    home[suit] = Math.max(home[suit] ?? 0, top);
  }
  return { home };
}

const cardsHome = (home: readonly number[]): Card[] =>
  SUITS.flatMap((suit: Suit) =>
    Array.from({ length: home[suit] ?? 0 }, (_, below) => cardOf(below + 1, suit)),
  );

/** The cards that a line accounts for. */
export function cardsOn(line: Line): Card[] {
  if (line.kind === "foundations") return cardsHome(foundations(line).home);
  const words =
    line.kind === "cells" ? wordsOf(line.text) : line.kind === "cards" ? line.words : [];
  return words.flatMap((word) => readCard(word) ?? []);
}

/** Remembers where each card was written, so as to name one that is doubled or missing. */
export class CardCount {
  private readonly lineOf = new Map<Card, number>();

  add(card: Card, line: number): Card {
    const otherLine = this.lineOf.get(card);
    if (otherLine !== undefined) throw errorAtLine(line, { code: "card_twice", card, otherLine });
    this.lineOf.set(card, line);
    return card;
  }

  read(word: string, line: number): Card {
    const card = readCard(word);
    if (card === undefined) throw notACard(word, line);
    return this.add(card, line);
  }

  requireAll(columns: readonly Cards[]): void {
    const missing = DECK.filter((card) => !this.lineOf.has(card)).map(formatCard);
    if (missing.length === 0) return;
    // A mistyped first card passes for a label, but then the other columns have none.
    const [odd, ...others] = columns.filter(({ label }) => /\w/.test(label));
    const slip = others.length === 0 && /^\W*(\w\S{0,2})$/.exec(odd?.label ?? "")?.[1];
    if (odd && slip) throw notACard(slip, odd.line);
    const names = missing.slice(0, MISSING_NAMED).join(", ");
    throw textError({
      code: "cards_missing",
      names,
      more: Math.max(0, missing.length - MISSING_NAMED),
    });
  }
}

const notACard = (word: string, line: number): InputError =>
  errorAtLine(line, { code: "not_a_card", word: shorten(word) });

/** Freecell Solver prints spaces for an empty cell, though it skips them when it reads. */
function cellWords({ text }: Header, isPrinted: boolean): string[] {
  const places = isPrinted ? text.match(new RegExp(`.{1,${PLACE_WIDTH}}`, "g")) : undefined;
  return places?.map((place) => place.trim() || "-") ?? wordsOf(text);
}

/** The size of the table, as far as a board that Freecell Solver printed shows it. */
export function printedSize(lines: readonly BoardLine[]): RulesRequest {
  const text = (kind: Header["kind"]): string =>
    lines.find((line): line is Header => line.kind === kind)?.text ?? "";
  // Spaces stand for the last cells, unless an editor trimmed them and the one on the line above.
  const cells = text("foundations").endsWith(" ")
    ? Math.floor(text("cells").length / PLACE_WIDTH)
    : undefined;
  return statedRules({ columns: countOf(lines, (line) => line.kind === "cards"), cells });
}

/** The lines that stand for columns. Blank ones do while too few are written. */
function columnLines(lines: readonly BoardLine[], count: number): Cards[] {
  const firstColumn = lines.findIndex((line) => line.kind === "cards");
  const start =
    lines.findLastIndex((line, index) => index < firstColumn && line.kind !== "blank") + 1;
  let spare = count - countOf(lines, (line) => line.kind === "cards");
  return lines.slice(start).flatMap((line): Cards[] => {
    if (line.kind === "cards") return [line];
    return line.kind === "blank" && spare-- > 0
      ? [{ kind: "cards", line: 0, label: "", words: [], text: "" }]
      : [];
  });
}

/** Stands rows on end. Without a header, the last cards of a fresh deal go where they are dealt. */
function fromRows(
  rows: readonly (readonly (Card | undefined)[])[],
  rules: Rules,
  written: Pick<Position, "cells" | "home"> | undefined,
): Position {
  const { dealtCells } = variantOf(rules);
  const isDealt = !written && dealtCells.length > 0 && rows.at(-1)?.length === dealtCells.length;
  const columns = Array.from({ length: rules.columns }, (_, index) =>
    rows.slice(0, isDealt ? -1 : undefined).flatMap((row) => row[index] ?? []),
  );
  const cells = Array.from(
    { length: isDealt ? rules.cells : 0 },
    (_, cell) => rows.at(-1)?.[dealtCells.indexOf(cell)] ?? null,
  );
  return withRules({ columns, cells, home: [0, 0, 0, 0], ...written }, rules);
}

export function buildBoard(
  lines: readonly BoardLine[],
  rules: Rules,
  isPrinted: boolean,
): Position {
  const count = new CardCount();
  let home = [0, 0, 0, 0];
  const cells: (Card | null)[] = [];
  for (const header of lines) {
    if (header.kind === "foundations") {
      const read = foundations(header);
      if (read.unread)
        throw errorAtLine(header.line, { code: "not_a_foundation", word: shorten(read.unread) });
      for (const card of cardsHome(read.home)) count.add(card, header.line);
      home = home.map((top, suit) => top || (read.home[suit] ?? 0));
    } else if (header.kind === "cells") {
      // A board for fewer cells may still be written with the usual four.
      const places = Math.max(rules.cells, STANDARD_RULES.cells);
      for (const word of cellWords(header, isPrinted)) {
        const card = isEmptyPlace(word) ? null : count.read(word, header.line);
        cells.push(card);
        if (card === null) continue;
        if (cells.length > places || countOf(cells, (held) => held !== null) > rules.cells) {
          throw errorAtLine(header.line, { code: "too_many_cells", most: rules.cells });
        }
      }
    }
  }
  const cardLines = lines.filter((line) => line.kind === "cards");
  const hasHeader = lines.some(({ kind }) => kind === "cells" || kind === "foundations");
  const rows = asRows(cardLines, rules, hasHeader)?.map((row, index) =>
    row.map((word) => (word ? count.read(word, cardLines[index]?.line ?? 0) : undefined)),
  );
  const written = rows ? [] : columnLines(lines, rules.columns);
  const piles = written.map(({ words, line }) => words.map((word) => count.read(word, line)));
  count.requireAll(cardLines);
  if (rows) return fromRows(rows, rules, hasHeader ? { cells, home } : undefined);
  if (piles.some((cards) => cards.length === DECK.length)) throw textError({ code: "one_column" });
  const extra = written.slice(rules.columns).find(({ words }) => words.length > 0);
  if (extra) throw errorAtLine(extra.line, { code: "too_many_columns", most: rules.columns });
  return withRules({ columns: piles, cells, home }, rules);
}
