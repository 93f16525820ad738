// Cuts text into pieces that each say one thing: a column, some moves, a title. A piece is a line,
// except in lists, JSON and drawings, where line ends mean little.
import { withoutEmojiStyle } from "../cards.ts";
import { MAX_TEXT_LENGTH } from "../input.ts";
import { textError } from "./english.ts";
import { DRAWING, drawingAsLines } from "./fc-solve.ts";
import { countOf, isCard, isEmptyPlace, wordsOf } from "./words.ts";

export interface Piece {
  /** The line that it starts on, from 1. */
  readonly line: number;
  readonly text: string;
}

/** Ends a piece without ending the line. */
const CUT = "\u2028";
/** Stands for a list with nothing in it. */
export const EMPTY_LIST = "[empty]";

/** A JSON object with a game in it, as `--json` prints. */
export const RECORD =
  /\{(?=[^{}]*"(?:(?:solution|board|moves)"\s*:\s*"|unwinnable"|unknown"))[^{}]*(?:\{[^{}]*\}[^{}]*)*\}/;
const HEADER_LIST =
  /(?:foundations?|cells?|reserves?|home)["']? ?[:=] ?[[{](?:[^[\]{}]|\[[^[\]{}]*\])*[\]}]/gi;
const INNER_LIST = /[[{(][^[\]{}()]*[\]})]/g;
const EMPTY_COLUMN = /([[,:\n-]\s{0,40})(\[\s*\])(?=\s{0,40}[,\]}\n])/g;
/** A header's name on a line of its own, such as `--- Cells ---`, and the line below it. */
const HEADING = /^[^\w\n:]{0,80}(foundations|(?:free ?)?cells)[^\w\n:]{0,80}\n(.+)/gim;
/** Some solvers write the cells and then the four foundations on one line. */
const TOP_ROW = /^ *\+:(.*)/gm;
const QUOTED = /"[^"\n]*"|'[^'\n]*'/g;

/** A spreadsheet writes an empty row as its separators. */
export const isBlank = (text: string): boolean => /^[\s,;"]*$/.test(text);
const cardsIn = (text: string): number => countOf(wordsOf(text), isCard);
const onOneLine = (text: string): string => text.replaceAll("\n", " ");

/** Puts pieces in the place of some text, and keeps the numbers of the lines below it. */
function inPlaceOf(text: string, ...pieces: string[]): string {
  const lineEnds = `${CUT}\n`.repeat(text.split("\n").length - 1);
  return `${pieces.map(onOneLine).join(CUT)}${lineEnds}${text.endsWith("\n") ? "" : CUT}`;
}

function cutList(list: string): string {
  // In ["QD 4D", "QC JD"] each string is a column, and in ["QD", "4D"] the list is.
  if (list.match(QUOTED)?.some((string) => cardsIn(string) > 1)) {
    return list.replace(/""|''/g, `"${EMPTY_LIST}"`).replace(/(["']),/g, `$1${CUT}`);
  }
  const isColumn =
    cardsIn(list) > 0 && wordsOf(list).every((word) => isCard(word) || isEmptyPlace(word));
  return isColumn ? inPlaceOf(list, list) : list;
}

function cutLists(text: string): string {
  const cut = text.replace(
    HEADER_LIST,
    (list) => CUT + inPlaceOf(list, list.replace(/\[\s*\]|""/g, " - ").replace(/[[\]{}]/g, " ")),
  );
  // Without a list of several cards, brackets only dress single ones: [QD] [4D].
  if (!cut.match(INNER_LIST)?.some((list) => cardsIn(list) > 1))
    return cut.replace(/\[ {0,3}\]/g, "--");
  return cut
    .replace(EMPTY_COLUMN, (_, before, list) => before + inPlaceOf(list, EMPTY_LIST))
    .replace(INNER_LIST, cutList);
}

function asHeaders(row: string): string {
  const words = wordsOf(row);
  return `Cells: ${words.slice(0, -4).join(" ")}${CUT}Foundations: ${words.slice(-4).join(" ")}`;
}

export function* piecesOf(text: string, linesAbove = 0): Generator<Piece> {
  if (text.length > MAX_TEXT_LENGTH) throw textError({ code: "too_large" });
  // NFKC turns no-break spaces and full-width letters into plain ones.
  const cut = withoutEmojiStyle(text.normalize("NFKC"))
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/\p{Cf}/gu, " ")
    .replace(HEADING, (whole, name, below) =>
      wordsOf(below).every((word) => isCard(word) || isEmptyPlace(word) || /^.-/.test(word))
        ? `${CUT}\n${name}: ${below.replace(/\[ {0,3}\]/g, "--")}`
        : whole,
    )
    .replace(TOP_ROW, (_, row) => asHeaders(row))
    .replace(DRAWING, (drawing, top, rule, rows) =>
      inPlaceOf(drawing, ...drawingAsLines(top, rule, rows)),
    )
    .split(new RegExp(`(${RECORD.source})`))
    .map((part, index) => (index % 2 ? CUT + inPlaceOf(part, part) : cutLists(part)))
    .join("");
  let line = linesAbove;
  for (const [, whole = ""] of `${cut}\n`.matchAll(/([^\n]*)\n/g)) {
    line++;
    const pieces = whole.split(CUT);
    for (const piece of pieces)
      if (pieces.length === 1 || !isBlank(piece)) yield { line, text: piece };
  }
}
