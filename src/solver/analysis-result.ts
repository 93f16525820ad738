// What an analysis finds. It is plain data, and reading it loads no solver.
import type { Move } from "../rules/play.ts";

/** `unwinnable` is proved. `unknown` is a search that ran out, and `open` one that goes on. */
export type Outlook =
  | {
      readonly status: "solved";
      /** The shortest win found. */
      readonly win: readonly Move[];
      /** Whether no win is shorter. */
      readonly proved: boolean;
    }
  | { readonly status: "unwinnable" | "unknown" | "open" };

/** A move and its outlook. Its win starts with the move itself. */
export type Option = Outlook & { readonly move: Move };

export type Analysis = Outlook & {
  /** Every legal move that changes the position, best first. Of equal moves, the leftmost. */
  readonly options: readonly Option[];
  /** False while searches go on that may shorten a win, or prove it shortest. */
  readonly isFinal: boolean;
};

export const winOf = (outlook: Outlook | undefined): readonly Move[] | undefined =>
  outlook?.status === "solved" ? outlook.win : undefined;
