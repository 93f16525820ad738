import type { Rules } from "../../rules/variants.ts";
import type { Level } from "../../solver/levels.ts";

/** A deal that the solver has won, in the text formats. */
export interface SolvedDeal {
  readonly board: string;
  readonly parSolution: string;
}

export interface RaceChoice {
  readonly rules: Rules;
  readonly game: number | null;
  readonly level: Level | null;
}

export interface Proof {
  readonly solution: string;
  readonly proved: boolean;
}

/** All that the server asks of the solver. Each rejects with the signal's reason if it aborts. */
export interface Searches {
  dailyDeal(effort: "quick" | "par", signal?: AbortSignal): Promise<SolvedDeal>;
  /** The board, or null where no win was found. */
  raceDeal(choice: RaceChoice, signal?: AbortSignal): Promise<string | null>;
  proof(task: { board: string; positions: number }, signal?: AbortSignal): Promise<Proof>;
}
