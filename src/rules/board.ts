import {
  type Card,
  cardOf,
  DECK,
  formatCard,
  KING,
  parseCard,
  parseRank,
  parseSuit,
  RANK_LETTERS,
  rankOf,
  SUIT_LETTERS,
  SUITS,
  suitOf,
  withoutEmojiStyle,
} from "./cards.ts";
import { InputError, quote, splitLines, splitWords } from "./input.ts";
import { MAX_CELLS, type Position } from "./position.ts";

interface Line {
  readonly number: number;
  readonly kind: "foundations" | "cells" | "marked" | "plain" | "blank";
  readonly words: readonly string[];
}

const COLUMNS = 8;
const HEADER = /^(?:(foundations?|founds)|free ?cells?|fc) ?:/i;

function classify(text: string, index: number): Line {
  const number = index + 1;
  const plain = splitWords(withoutEmojiStyle(text)).join(" ");
  const header = HEADER.exec(plain);
  if (header) {
    const words = splitWords(plain.slice(header[0].length));
    return { number, kind: header[1] ? "foundations" : "cells", words };
  }
  if (plain.startsWith(":")) return { number, kind: "marked", words: splitWords(plain.slice(1)) };
  return { number, kind: plain ? "plain" : "blank", words: splitWords(plain) };
}

function isTitle({ kind, words }: Line): boolean {
  const cards = words.filter((word) => parseCard(word) !== undefined).length;
  // "FreeCell: game 617" starts like a header, but holds no card and no empty cell.
  if (kind === "cells") return cards === 0 && words.some((word) => /\p{L}{3}|\d{3}|#/u.test(word));
  return kind === "blank" || (kind === "plain" && cards * 2 < words.length);
}

const faultAt = (line: Line, message: string): InputError =>
  new InputError(`Line ${line.number}: ${message}`);

/** Remembers where each card was written, so as to name one that is doubled or missing. */
class CardCount {
  private readonly lineOf = new Map<Card, number>();

  add(card: Card, line: Line): Card {
    const earlier = this.lineOf.get(card);
    if (earlier !== undefined) {
      const where = earlier === line.number ? "" : `; it is on line ${earlier} too`;
      throw faultAt(line, `${formatCard(card)} appears twice${where}.`);
    }
    this.lineOf.set(card, line.number);
    return card;
  }

  read(word: string, line: Line): Card {
    const card = parseCard(word);
    if (card === undefined) throw faultAt(line, `${quote(word)} is not a card.`);
    return this.add(card, line);
  }

  requireAll(): void {
    const missing = DECK.filter((card) => !this.lineOf.has(card)).map(formatCard);
    if (missing.length === 0) return;
    const more = missing.length > 8 ? ` and ${missing.length - 8} more` : "";
    throw new InputError(`The board is missing ${missing.slice(0, 8).join(", ")}${more}.`);
  }
}

function readFoundations(line: Line, count: CardCount, home: number[]): void {
  for (const word of line.words) {
    const [, suitText = "", rankText = ""] = /^(.)[-–—](.+)$/.exec(word) ?? [];
    const suit = parseSuit(suitText);
    const top = rankText === "0" ? 0 : parseRank(rankText);
    if (suit === undefined || top === undefined) {
      throw faultAt(line, `${quote(word)} is not a foundation such as H-5.`);
    }
    for (let rank = 1; rank <= top; rank++) count.add(cardOf(rank, suit), line);
    home[suit] ||= top;
  }
}

function readCells(line: Line, count: CardCount, cells: (Card | null)[]): void {
  line.words.forEach((word, index) => {
    if (/^[-–—*]$/.test(word)) return;
    const card = count.read(word, line);
    if (index >= MAX_CELLS) throw faultAt(line, `${formatCard(card)} is in a fifth free cell.`);
    if (cells[index] !== null) throw faultAt(line, "the free cells are given twice.");
    cells[index] = card;
  });
}

/** The lines that stand for columns. Blank ones do while fewer than eight are written. */
function columnLines(lines: readonly Line[]): Line[] {
  const written = lines.filter((line) => line.kind !== "blank").length;
  let spare = COLUMNS - written;
  return lines.filter((line) => line.kind !== "blank" || spare-- > 0);
}

function looksLikeScreen(lines: readonly Line[]): boolean {
  const written = lines.filter((line) => line.kind !== "blank");
  return (
    written.every((line) => line.kind === "plain") &&
    written.map((line) => line.words.length).join() === "8,8,8,8,8,8,4"
  );
}

/** Reads a board in Freecell Solver's format, or typed in rows as it looks on screen. */
export function parseBoard(text: string): Position {
  const all = splitLines(text).map(classify);
  const first = all.findIndex((line) => !isTitle(line));
  if (first < 0) throw new InputError("There is no board here: no line holds cards.");
  const lines = all.slice(first);

  const count = new CardCount();
  const home = [0, 0, 0, 0];
  const cells: (Card | null)[] = [null, null, null, null];
  let body: Line[] = [];
  let hasColumns = false;
  for (const line of lines) {
    if (line.kind === "foundations") readFoundations(line, count, home);
    else if (line.kind === "cells") readCells(line, count, cells);
    else {
      body.push(line);
      hasColumns ||= line.kind !== "blank";
      continue;
    }
    // Blank lines between the two headers are not columns.
    if (!hasColumns) body = [];
  }

  const kept = columnLines(body);
  const rows = kept.map((line) => line.words.map((word) => count.read(word, line)));
  count.requireAll();
  const extra = kept[COLUMNS];
  if (extra) throw faultAt(extra, "a board has eight columns, and this is a ninth.");
  const asRows = looksLikeScreen(lines);
  const columns = Array.from({ length: COLUMNS }, (_, index) =>
    asRows ? rows.flatMap((row) => row[index] ?? []) : (rows[index] ?? []),
  );
  return { columns, cells, home };
}

/** A fresh deal is eight bare lines. Any other position has headers, and a `:` on each column. */
export function formatBoard({ columns, cells, home }: Position): string {
  const lines = columns.map((cards) => cards.map(formatCard).join(" "));
  if (columns.every((cards) => cards.length > 0) && columns.flat().length === DECK.length) {
    return `${lines.join("\n")}\n`;
  }
  const tops = SUITS.map(
    (suit) => `${SUIT_LETTERS[suit]}-${`0${RANK_LETTERS}`.charAt(home[suit] ?? 0)}`,
  );
  const held = cells.map((card) => (card === null ? "-" : formatCard(card)));
  return [
    `Foundations: ${tops.join(" ")}`,
    `Freecells: ${held.join(" ")}`,
    ...lines.map((line) => `: ${line}`),
  ]
    .map((line) => `${line.trimEnd()}\n`)
    .join("");
}

/** Throws unless the position holds each of the 52 cards once, in piles that exist. */
export function checkPosition({ columns, cells, home }: Position): void {
  if (columns.length !== COLUMNS || cells.length > MAX_CELLS || home.length !== SUITS.length) {
    throw new InputError("A position has 8 columns, up to 4 cells and 4 foundations.");
  }
  if (!home.every((count) => Number.isInteger(count) && count >= 0 && count <= KING)) {
    throw new InputError("A foundation holds 0 to 13 cards.");
  }
  const out = [...columns.flat(), ...cells.filter((card) => card !== null)];
  const wanted = DECK.filter((card) => rankOf(card) > (home[suitOf(card)] ?? 0));
  if (`${out.sort((a, b) => a - b)}` !== `${wanted}`) {
    throw new InputError("A position must hold each of the 52 cards exactly once.");
  }
}
