// How much room a position leaves to go wrong: whether it can be won with a cell never used.
import type { Move } from "../rules/play.ts";
import { cellNames, type Pile, type Position, type Source } from "../rules/position.ts";
import { solve } from "./solve.ts";
import type { SolveOptions } from "./verdict.ts";

export interface SparedTable {
  /** The same cards in a game with one cell fewer. */
  readonly position: Position;
  /** Moves of that game, as they are written on the whole table. */
  readonly restore: (moves: readonly Move[]) => Move[];
}

/** Takes the last empty cell away. Undefined where none is empty. */
export function spareACell(whole: Position): SparedTable | undefined {
  const spared = whole.cells.lastIndexOf(null);
  if (spared < 0) return undefined;
  const isKept = (_: unknown, index: number): boolean => index !== spared;
  const names: Pile[] = cellNames(whole);
  const kept = names.filter(isKept);
  const rename = (pile: Pile): Pile => kept[names.indexOf(pile)] ?? pile;
  return {
    position: { ...whole, cells: whole.cells.filter(isKept) },
    restore: (moves) =>
      moves.map((move) => ({ ...move, from: rename(move.from) as Source, to: rename(move.to) })),
  };
}

/** A cause further back than this is no longer part of the story of a loss. */
const LOOK_BACK = 40;

export interface RoomyWin {
  /** The number of moves made. */
  readonly after: number;
  /** A win from there that leaves a cell empty throughout. */
  readonly win: readonly Move[];
}

/** Takes the positions that came before a loss, and finds the last with a cell to spare. */
export async function lastWithCellToSpare(
  positions: readonly Position[],
  { signal }: Pick<SolveOptions, "signal">,
): Promise<RoomyWin | undefined> {
  const earliest = Math.max(0, positions.length - LOOK_BACK);
  for (let after = positions.length - 1; after >= earliest; after--) {
    const table = spareACell(positions[after] as Position);
    if (!table) continue;
    const verdict = await solve(table.position, { effort: "short", signal });
    if (verdict.status === "solved") return { after, win: table.restore(verdict.moves) };
    if (verdict.status === "unknown") return undefined;
  }
  return undefined;
}
