import { formatBoard } from "../rules/board.ts";
import type { Move, Step } from "../rules/play.ts";
import { type Position, positionKey } from "../rules/position.ts";
import { replay } from "../rules/replay.ts";

const exactKey = (position: Position): string => `${position.cells.length}${formatBoard(position)}`;

/**
 * One way to win, remembered. A fresh search from each position could send a card back and forth
 * for ever; along one line, every hint leaves fewer moves to go.
 */
export class WinningLine {
  readonly #steps: readonly Step[];
  readonly #indexes = new Map<string, number>();

  constructor(from: Position, moves: readonly Move[]) {
    const played = replay(from, moves);
    if (played.status !== "won") throw new Error(`No win from ${positionKey(from)}`);
    this.#steps = played.steps;
    // Where the line passes a position twice, the later visit wins and the loop is skipped.
    played.steps.forEach((_, index) => {
      this.#indexes.set(exactKey(played.steps[index - 1]?.position ?? played.start), index);
    });
  }

  /** The steps that are left, if the position lies on the line. */
  from(position: Position): readonly Step[] | undefined {
    const index = this.#indexes.get(exactKey(position));
    return index === undefined ? undefined : this.#steps.slice(index);
  }
}
