// The lines that say which game follows: its number, its rules, a link or a line of JSON.
import { formatBoard } from "../board-format.ts";
import { parseDealNumber } from "../deal.ts";
import { shorten } from "../input.ts";
import { parseGameQuery, tidyQuery } from "../link.ts";
import { formatMoves } from "../notation.ts";
import { rulesOf } from "../position.ts";
import {
  type RulesRequest,
  statedRules,
  VARIANT_NAMES,
  VARIANTS,
  type VariantName,
} from "../variants.ts";
import { textError } from "./english.ts";
import { GAVE_UP } from "./fc-solve.ts";
import { RECORD } from "./pieces.ts";
import { countOf, isCard, isMove, wordsOf } from "./words.ts";

export interface Title {
  readonly deal?: number;
  readonly rules?: RulesRequest;
  /** It is a number and no more, which right below a heading is moves run together. */
  readonly isBare?: boolean;
  /** It says that a solver found no win. */
  readonly unsolved?: boolean;
  /**
   * A `record` (a link or JSON) and a `heading` (`#617`) always start a game. A `name`
   * (`Game 617`) may repeat a heading, and a `remark` (`# 617`, or a number in a sentence) may
   * be no more than a comment.
   */
  readonly form: "record" | "heading" | "name" | "remark";
}

/** A title, and the text that it holds besides. */
export interface Titled {
  readonly title: Title;
  readonly board?: string;
  readonly rest?: string;
}

const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");
/** FreeCell Pro's way to state the cells. */
const NUM_FCS = /\bNumFcs ?= ?(\w*)/i;
const RELATIVES = VARIANT_NAMES.slice(1);

function variantIn(text: string, names: readonly VariantName[]): RulesRequest {
  const variant = names.find((name) => letters(text).includes(letters(name)));
  return variant ? { variant } : {};
}

/** `Rules: Baker's Game, 2 cells`, `Free cells: 2`, or a line that starts with a game's name. */
function rulesLine(text: string): Titled | undefined {
  const count = (/^(?:free ?)?cells ?[:=] ?(\d+)$/i.exec(text) ?? NUM_FCS.exec(text))?.[1];
  if (count) return { title: { form: "name", rules: { cells: count } } };
  const stated = /^rules ?: ?(\D.*|\d+ ?\p{L}.*)/iu.exec(text)?.[1];
  if (!stated && !RELATIVES.some((name) => letters(text).startsWith(letters(name))))
    return undefined;
  const cells = /\b(\d+) ?(?:free ?)?cells?\b/i.exec(text)?.[1];
  const columns = /\b(\d+) ?columns\b/i.exec(text)?.[1];
  const rules = {
    // "2 free cells" holds the name of FreeCell too, so its relatives go first.
    ...variantIn(text, [...RELATIVES, "freecell"]),
    ...(cells && { cells }),
    ...(columns && { columns }),
  };
  if (Object.keys(rules).length === 0 && !/standard/i.test(text)) {
    throw textError({ code: "unknown_variant", word: shorten(stated?.trim() ?? text) });
  }
  return { title: { form: "name", rules } };
}

const GAME_WORDS = RELATIVES.map((name) => VARIANTS[name].title.replace(/\W/g, ".?"));
const GAME_WORD = String.raw`\b(?:game|deal|seed|free ?cell|${GAME_WORDS.join("|")})\W{0,3}(?:(?:no|nr|number)\W{0,3})?`;
const OTHER_NUMBER = /\b(?:attempt|try|solution|move|step|column|cell) ?# ?\d+/gi;
/** Not the start of `2nd`, of a date or of a time. */
const NUMBER = String.raw`(\d{1,3}(?:,\d{3})+|\d+)(?![\p{L}\d]|[-./:]\d)`;
const NUMBERED = new RegExp(`(?:${GAME_WORD}|# ?-?)${NUMBER}`, "iu");
const COUNTED = /^ (?:moves?|steps?|cards?|(?:free ?)?cells?|columns|tries|min|sec|solutions)/i;

function numberedLine(written: string): Titled | undefined {
  const text = written.replace(OTHER_NUMBER, "");
  const found = NUMBERED.exec(text);
  if (!found) return undefined;
  const [before, rest] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  // "# harder than game 5" is a comment, and "# Game 5" is a title in Markdown.
  if (/^#.*\w/.test(before) && !/free ?cell/i.test(before)) return undefined;
  const isHeading = /^\W*$/.test(before) && /^#\d/.test(found[0]);
  // "# 38 moves" counts something. "#617 moves" may too, so it is no firm heading.
  const isCount = COUNTED.test(rest) && !/^(?:game|deal|seed) ?\d|\w.*#|no\W/i.test(found[0]);
  if (isCount && !isHeading) return undefined;
  const isName =
    /^(?:[^#\w]*|\W*(?:\w+ )?free ?cell\W*)$/i.test(before) && !found[0].startsWith("#");
  const title: Title = {
    deal: parseDealNumber(/[ #]([-−]\d.*)/.exec(found[0])?.[1] ?? found[1] ?? ""),
    rules: { ...variantIn(text, RELATIVES), ...statedRules({ cells: NUM_FCS.exec(text)?.[1] }) },
    unsolved: /^ (?:cannot be won|is unknown)/.test(rest),
    form: isHeading && !isCount ? "heading" : isName ? "name" : "remark",
  };
  return { title, rest };
}

function link(text: string): Titled | undefined {
  const query = /(?:^|\?)((?:[^\s?&]*&){0,20}(?:game|replay|board)=[^\s#"<>]*)/.exec(text)?.[1];
  if (!query) return undefined;
  const { deal, position, moves } = parseGameQuery(tidyQuery(query));
  const title: Title = { deal, rules: rulesOf(position), form: "record" };
  return { title, board: deal ? undefined : formatBoard(position), rest: formatMoves(moves) };
}

/** What `--json` prints. */
function record(text: string): Titled | undefined {
  if (!RECORD.test(text)) return undefined;
  let fields: Record<string, string | number | undefined>;
  try {
    fields = JSON.parse(text);
  } catch {
    return undefined;
  }
  const { deal, board, status, solution, moves, variant, columns, cells } = fields;
  const title: Title = {
    deal: deal === undefined ? undefined : parseDealNumber(`${deal}`),
    rules: statedRules({ variant, columns, cells }),
    unsolved: status === "unwinnable" || status === "unknown",
    form: "record",
  };
  const written = solution ?? (typeof moves === "number" ? "" : moves);
  return { title, board: board?.toString(), rest: written?.toString() };
}

/** A row of a table: the deal's number first, and its moves in one field among other figures. */
function tableRow(text: string): Titled | undefined {
  const [first = "", ...fields] = text.split(/[,;\t|]/).map((field) => wordsOf(field).join(" "));
  const [moves = "", ...others] = fields.filter((field) => !/^[\d.:-]*$/.test(field));
  const isRow = /^\d+$/.test(first) && others.length === 0 && countOf(wordsOf(moves), isMove) > 4;
  if (!isRow || wordsOf(moves).every(isCard)) return undefined;
  return { title: { deal: parseDealNumber(first), form: "record" }, rest: moves };
}

export const readRecord = (text: string): Titled | undefined =>
  record(text) ?? link(text) ?? tableRow(text);

export function readTitle(text: string): Titled | undefined {
  if (GAVE_UP.test(text) || /^Board (?:cannot be won|is unknown)/.test(text))
    return { title: { form: "remark", unsolved: true } };
  if (/^[1-9]\d{2,9}$/.test(text))
    return { title: { form: "remark", deal: parseDealNumber(text), isBare: true } };
  return numberedLine(text) ?? rulesLine(text);
}
