// The modules with a network: which serves a position, and how a win is read from one.
import type { Move } from "../rules/play.ts";
import {
  ALL_CELL_NAMES,
  ALL_COLUMN_NAMES,
  type Pile,
  type Position,
  type Source,
} from "../rules/position.ts";
import { variantOf } from "../rules/variants.ts";
import {
  bytesOf,
  EnginePool,
  type NetworkExports,
  type WasmGlobal,
  writePosition,
} from "./engine.ts";
import { networkFor } from "./networks.ts";

export interface NetworkEngine extends NetworkExports {
  readonly INPUT: WasmGlobal;
  readonly SOLUTION: WasmGlobal;
  loadRoot(): number;
  firstCell(): number;
  solutionLength(): number;
}

export interface QuickEngine extends NetworkEngine {
  beChoosy(isSet: boolean): void;
  startBestFirst(
    positions: number,
    perMove: number,
    perRegret: number,
    perStage: number,
    noise: number,
  ): number;
  continueBestFirst(work: number): number;
  positionsVisited(): number;
}

export interface BeamEngine extends NetworkEngine {
  readonly ROOT: WasmGlobal;
  startBeam(position: number, widest: number): number;
  openLevel(width: number): void;
  continueLevel(work: number): number;
  nextLevel(): number;
  levelSize(): number;
  bestEstimate(): number;
}

type VariantEngine = QuickEngine & BeamEngine;

const quick = new EnginePool<QuickEngine>(() => import("./generated/quick.ts"));
const par = new EnginePool<BeamEngine>(() => import("./generated/par.ts"));
const variants = {
  "variant-sizes": new EnginePool<VariantEngine>(() => import("./generated/variant-sizes.ts")),
  "variant-suits": new EnginePool<VariantEngine>(() => import("./generated/variant-suits.ts")),
  "variant-kings": new EnginePool<VariantEngine>(() => import("./generated/variant-kings.ts")),
};

function variantEngines(position: Position): EnginePool<VariantEngine> | undefined {
  const { bySuit, kingsOnly } = variantOf(position);
  const { columns, cells } = position;
  const name = networkFor({ columns: columns.length, cells: cells.length, bySuit, kingsOnly });
  return name === "quick" ? undefined : variants[name];
}

export function quickEngines(position: Position): Pick<EnginePool<QuickEngine>, "lend"> {
  return variantEngines(position) ?? quick;
}

export function beamEngines(position: Position): Pick<EnginePool<BeamEngine>, "lend"> {
  return variantEngines(position) ?? par;
}

/** Returns whether automatic moves alone win the position. */
export function loadPosition(engine: NetworkEngine, position: Position): boolean {
  writePosition(engine, position);
  return engine.loadRoot() !== 0;
}

// How assembly/position.ts packs a move.
const PILE_BITS = 5;
const HOME = 31;
const COUNT_IS_STATED = 1 << 14;

function pileName(pile: number, firstCell: number): Pile {
  if (pile === HOME) return "h";
  return (pile < firstCell ? ALL_COLUMN_NAMES[pile] : ALL_CELL_NAMES[pile - firstCell]) as Pile;
}

export function readWin(engine: NetworkEngine): Move[] {
  const bytes = bytesOf(engine);
  const firstCell = engine.firstCell();
  const moves: Move[] = new Array(engine.solutionLength());
  // The last move comes first.
  for (let index = moves.length - 1, at = engine.SOLUTION.value; index >= 0; index--, at += 2) {
    const move = (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8);
    const from = pileName(move & HOME, firstCell) as Source;
    const to = pileName((move >> PILE_BITS) & HOME, firstCell);
    const count = move & COUNT_IS_STATED ? (move >> (2 * PILE_BITS)) & 15 : 1;
    moves[index] = count > 1 ? { from, to, count } : { from, to };
  }
  return moves;
}
