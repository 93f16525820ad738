import { computed } from "@preact/signals";
import type { Deal } from "../../game/origin.ts";
import type { Games } from "../../game/play/games.ts";
import type { Mode } from "./modes.ts";

/** Each kind of help, and whether being shown it makes a later win one with hints. */
const MARKS_GAMES = {
  hint: true,
  review: true,
  /** Somebody else's moves. */
  replay: true,
  deadEnd: true,
  /** A sign that has only said that the game can be won. */
  sign: false,
  /** Text that could go straight into a solver. */
  copy: false,
} as const;

export type HelpKind = keyof typeof MARKS_GAMES;

/** The say of Dailies and races on help with certain cards, whichever game they turn up in. */
export interface HelpGuard {
  /** Help on these cards would bring a warning, so none may be given unasked. */
  wouldWarn(deal: Deal): boolean;
  /** Moves on these cards must not be put in a link yet. */
  keepsMovesSecret(deal: Deal): Promise<boolean>;
  /** Resolves to false to withhold the help. It may ask the player first. */
  allow(kind: HelpKind, deal: Deal): Promise<boolean>;
  /** The help is about to be shown. False withholds it: a race may have begun meanwhile. */
  admit(deal: Deal): boolean;
}

/** All help passes through here, so that no caller can forget a step. */
export class HelpGate {
  /** False while the game on the table is one in which nobody may be helped, such as a race. */
  readonly isOffered = computed(() => this.#games.mode.value?.allowsHelp !== false);
  readonly #games: Games<Mode>;
  readonly #loadGuard: () => Promise<HelpGuard>;

  constructor(games: Games<Mode>, loadGuard: () => Promise<HelpGuard>) {
    this.#games = games;
    this.#loadGuard = loadGuard;
  }

  /**
   * Warns where that is due, and then finds the help. Only if there is some to show does it mark
   * every game on those cards and tell the guard. Undefined means that there is none to show.
   */
  async give<Help>(
    kind: HelpKind,
    deal: Deal,
    find: () => Promise<Help | undefined> | Help | undefined,
  ): Promise<Help | undefined> {
    if (!this.isOffered.peek()) return undefined;
    const guard = await this.#loadGuard();
    if (!(await guard.allow(kind, deal))) return undefined;
    const help = await find();
    if (help === undefined || !guard.admit(deal)) return undefined;
    if (MARKS_GAMES[kind]) this.#games.markHinted(deal);
    return help;
  }

  /** Whether help on these cards can be offered without being asked for. */
  async isFree(deal: Deal): Promise<boolean> {
    return this.isOffered.peek() && !(await this.#loadGuard()).wouldWarn(deal);
  }

  async mayLinkMoves(deal: Deal): Promise<boolean> {
    return !(await (await this.#loadGuard()).keepsMovesSecret(deal));
  }
}
