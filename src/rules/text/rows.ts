// Tells a board that is written as it looks on screen, in rows, from one with a column on each line.
import { DECK } from "../cards.ts";
import type { InputError } from "../input.ts";
import { makeRules, type Rules, VARIANT_NAMES, variantOf } from "../variants.ts";
import { errorAtLine } from "./english.ts";
import type { Cards } from "./lines.ts";
import { isEmptyPlace } from "./words.ts";

/** A row's cards by column, with nothing where a column has ended. */
type Row = readonly (string | undefined)[];

const SEPARATOR = /[\t,;|]/;

const doNotFit = (lines: readonly Cards[]): InputError =>
  errorAtLine(lines[0]?.line ?? 0, { code: "rows_or_columns" });

/** A gap is a mark such as `--`, an empty field, or spaces as wide as a card. */
function placesOf({ text, words }: Cards, pitch: number): Row {
  const places: (string | undefined)[] = [];
  let end = 0;
  for (const word of words) {
    const start = text.indexOf(word, end);
    const between = text.slice(end, start);
    const gaps = SEPARATOR.test(between)
      ? between.split(SEPARATOR).length - (end > 0 ? 2 : 1)
      : Math.floor(between.length / pitch);
    places.push(
      ...Array<undefined>(Math.min(gaps, DECK.length)),
      isEmptyPlace(word) ? undefined : word,
    );
    end = start + word.length;
  }
  return places;
}

function withGaps(lines: readonly Cards[], width: number): Row[] | undefined {
  if (lines.length > DECK.length || lines.some(({ words }) => words.length > DECK.length))
    return undefined;
  const strides =
    lines[0]?.text
      .match(/\S+ +(?=\S)/g)
      ?.slice(0, width)
      .map((stride) => stride.length) ?? [];
  const all = lines.map((line) => placesOf(line, Math.max(3, Math.min(...strides))));
  // A margin is no column, unless the table is too narrow without it.
  const margin = Math.min(...all.map((row) => row.findIndex(Boolean)));
  const widest = Math.max(...all.map((row) => row.length));
  const rows = all.map((row) => row.slice(Math.max(0, Math.min(margin, widest - width))));
  const hasMark = lines.some(({ words }) => words.some(isEmptyPlace));
  const hasGap = all.some((row, at) => row.some((card, column) => !card && all[at - 1]?.[column]));
  const hangs = rows.every((row, at) =>
    row.every((card, column) => !card || at === 0 || rows[at - 1]?.[column]),
  );
  if (!(hasMark || hasGap) || !hangs) return undefined;
  if (widest - margin <= width && widest >= width) return rows;
  if (hasGap) throw doNotFit(lines);
  return undefined;
}

function isFreshDeal(lines: readonly Cards[], rules: Rules, hasHeader: boolean): boolean {
  // The cards that are dealt to cells stand in a header, or else make the last row.
  const dealtToCells = variantOf(rules).dealtCells.length;
  const count = DECK.length - (hasHeader ? dealtToCells : 0);
  return (
    (!hasHeader || dealtToCells > 0) &&
    lines.length === Math.ceil(count / rules.columns) &&
    lines.every(
      ({ words }, row) =>
        words.length === Math.min(rules.columns, count - row * rules.columns) &&
        !words.some(isEmptyPlace),
    )
  );
}

/** The lines as rows, if they are the shape of a fresh deal or have gaps where columns end. */
export function asRows(
  lines: readonly Cards[],
  rules: Rules,
  hasHeader: boolean,
): readonly Row[] | undefined {
  if (lines.some(({ label }) => label.endsWith(":") && !/row/i.test(label))) return undefined;
  if (isFreshDeal(lines, rules, hasHeader)) return lines.map(({ words }) => words);
  const otherTables = VARIANT_NAMES.map((variant) => makeRules({ variant })).filter(
    ({ columns }) => columns !== rules.columns,
  );
  if (otherTables.some((other) => isFreshDeal(lines, other, hasHeader))) throw doNotFit(lines);
  return withGaps(lines, rules.columns);
}
