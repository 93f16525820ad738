// What Freecell Solver prints.
import { type Move, playWithoutSettling } from "../play.ts";
import {
  ALL_CELL_NAMES,
  ALL_COLUMN_NAMES,
  cardsIn,
  isSamePosition,
  type Position,
  sources,
} from "../position.ts";
import { wordsOf } from "./words.ts";

export const BANNER = /^(?:-=){5}/;
export const BETWEEN_STEPS = /^={20}$/;
export const GAVE_UP = /^(?:I could not solve|Iterations count exceeded)/i;
export const CHATTER = /^(?:This game is solve?able|Total number of states|This scan generated)/i;
/** Every cell and column takes this many characters, filled or not. */
export const PLACE_WIDTH = 4;

/** A board as it is drawn without `-p`: rows of cells, then a rule with columns that hang from it. */
export const DRAWING =
  /^(.* S-\w+ *\n(?:---[- ]*\n(?:.*\n---[- ]*\n)?)?)\n{0,2} --((?: {2}--)+) *\n((?:.*\w.*\n?)*)/gm;

const placeIn = (row: string, index: number): string =>
  row.slice(index * PLACE_WIDTH, (index + 1) * PLACE_WIDTH).padEnd(PLACE_WIDTH);

/** The lines that `-p` prints for a drawing, given the three groups of `DRAWING`. */
export function drawingAsLines(top: string, rule: string, rows: string): string[] {
  const cells = [...top.matchAll(/(.*)\n(---.*)\n/g)].flatMap(([, row = "", dashes = ""]) =>
    wordsOf(dashes).map((_, index) => placeIn(row, index)),
  );
  const columnCount = Math.min(rule.length / PLACE_WIDTH + 1, ALL_COLUMN_NAMES.length + 1);
  const columns = Array.from({ length: columnCount }, (_, index) =>
    rows.split("\n").map((row) => placeIn(row, index)),
  );
  return [
    `Foundations: ${/H-\w.*/.exec(top)?.[0] ?? ""} `,
    `Freecells:${cells.join("")}`,
    ...columns.map((cards) => `: ${cards.join(" ")}`),
  ];
}

const SENTENCE =
  /^Move (?:a card|(\d+) cards) from (stack|freecell) (\d) to (?:(stack|freecell) (\d)|the foundations)$/i;

/** "Move 2 cards from stack 0 to stack 5" in notation. */
export function sentenceAsMove(text: string): string | undefined {
  const [, count, fromKind, from, toKind, to] = SENTENCE.exec(text) ?? [];
  if (!fromKind) return undefined;
  const pile = (kind: string, index?: string): string =>
    (/stack/i.test(kind) ? ALL_COLUMN_NAMES : ALL_CELL_NAMES)[Number(index)] ?? "?";
  const length = count ? `v${Number(count).toString(16)}` : "";
  return pile(fromKind, from) + (toKind ? pile(toKind, to) : "h") + length;
}

/** The one move that turns a position into the next, if there is one. */
export function moveBetween(before: Position, after: Position): Move | undefined {
  const piles = sources(before);
  const growth = piles.map((pile) => cardsIn(after, pile).length - cardsIn(before, pile).length);
  const count = -Math.min(...growth);
  const from = piles[growth.indexOf(-count)];
  const move = from && { from, to: piles[growth.indexOf(count)] ?? "h", count };
  const step = move && playWithoutSettling(before, move as Move);
  return step?.ok && isSamePosition(step.position, after) ? step.move : undefined;
}
