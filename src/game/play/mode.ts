/** How a kind of game is timed, helped, saved and finished. The page's `Mode` adds how it looks. */
export interface ModeRules {
  /** Saves hold it, so it never changes. */
  readonly id: string;
  /**
   * `in view` starts at the first move, stops while the table is out of sight, and returns to zero
   * on a restart. `always` runs from the start whatever happens. `none` is not shown.
   */
  readonly clock: "in view" | "always" | "none";
  /** The game is part of an attempt that the server ranks, and playing again goes on with that. */
  readonly isRanked?: boolean;
  /** Only the help gate reads it. */
  readonly allowsHelp: boolean;
  /** How many unfinished games stay saved. Beyond that, untouched ones go first, then the oldest. */
  readonly keeps: number;
  /** Starting a game leaves the one that this tab last had in the mode. */
  readonly replacesLast: boolean;
  /** Its wins and losses go into the record. */
  readonly isRecorded: boolean;
  /** An outbox that also gets each win, before anyone hears of it. */
  readonly winOutbox?: string;
}

/** The player's own game, which waits while they are in any other mode. */
export const ORDINARY_RULES: ModeRules = {
  id: "ordinary",
  clock: "in view",
  allowsHelp: true,
  keeps: 12,
  replacesLast: true,
  isRecorded: true,
};
