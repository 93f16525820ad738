// Why something was refused, as facts that a page can put into any language. A `word` is the
// user's own text, already made short and printable.
import type { Card } from "./cards.ts";

/** Why a move cannot be made. A `pile` is its name in notation. */
export type MoveProblem =
  | { readonly code: "not_a_move"; readonly word: string }
  | { readonly code: "no_such_pile"; readonly pile: string }
  | { readonly code: "same_pile" }
  | { readonly code: "empty_pile"; readonly pile: string }
  | { readonly code: "too_few_cards"; readonly pile: string; readonly cards: number }
  | { readonly code: "not_a_run"; readonly bySuit: boolean }
  | { readonly code: "wrong_colour"; readonly card: Card; readonly base: Card }
  | { readonly code: "wrong_suit"; readonly card: Card; readonly base: Card }
  | { readonly code: "wrong_rank"; readonly card: Card; readonly base: Card }
  | { readonly code: "kings_only" }
  | {
      readonly code: "too_little_room";
      readonly cards: number;
      readonly room: number;
      readonly kingsOnly: boolean;
    }
  | { readonly code: "one_at_a_time"; readonly pile: string }
  | { readonly code: "cell_full"; readonly pile: string }
  | { readonly code: "not_next_home"; readonly card: Card; readonly wanted: Card }
  | { readonly code: "nowhere_to_go"; readonly cards: number };

/** Why a game cannot be set up or replayed. */
export type GameProblem =
  | { readonly code: "at_move"; readonly move: number; readonly cause: MoveProblem }
  | { readonly code: "not_a_deal"; readonly word: string }
  | { readonly code: "unknown_variant"; readonly word: string }
  | {
      readonly code: "out_of_range";
      /** As a link spells it: `cells`, `columns`, `moves` or `time`. */
      readonly name: string;
      readonly word: string;
      readonly least: number;
      readonly most: number;
    }
  | { readonly code: "too_many_cells"; readonly most: number }
  | { readonly code: "too_many_columns"; readonly most: number }
  | { readonly code: "too_many_moves"; readonly most: number }
  | { readonly code: "no_moves" }
  | { readonly code: "other_rules_version" }
  | { readonly code: "bad_position" };

/** Why a file or pasted text cannot be read. */
export type TextProblem =
  | { readonly code: "at_line"; readonly line: number; readonly cause: Problem }
  | { readonly code: "too_large" }
  | { readonly code: "no_game" }
  | { readonly code: "no_board" }
  | { readonly code: "not_a_card"; readonly word: string }
  | { readonly code: "not_a_foundation"; readonly word: string }
  | { readonly code: "card_twice"; readonly card: Card; readonly otherLine: number }
  /** `names` lists the first few as files write them, and `more` counts the others. */
  | { readonly code: "cards_missing"; readonly names: string; readonly more: number }
  /** All 52 cards stand in one list, which could be read by rows or by columns. */
  | { readonly code: "one_column" }
  /** Gaps show that the lines are rows, but they are not as wide as the table. */
  | { readonly code: "rows_or_columns" }
  | { readonly code: "damaged_save"; readonly line: number }
  | { readonly code: "short_row" }
  /** A board that Freecell Solver printed is not one move on from the one before. */
  | { readonly code: "boards_apart" }
  /** One board was asked for. */
  | { readonly code: "more_than_a_board" };

/** Why a screenshot cannot be read. */
export type PictureProblem =
  | { readonly code: "not_a_picture" }
  | { readonly code: "picture_too_large"; readonly megapixels: number }
  | { readonly code: "no_table" }
  | { readonly code: "part_of_table" };

export type Problem = MoveProblem | GameProblem | TextProblem | PictureProblem;
