// Drives the search in assembly/: one pass for each length, from the bound up.
import { type Card, DECK } from "../../rules/cards.ts";
import { type Move, play, settle } from "../../rules/play.ts";
import { cardsIn, isWon, type Position, pileOf, type Source } from "../../rules/position.ts";
import { variantOf } from "../../rules/variants.ts";
import type { Budget } from "../budget.ts";
import { EnginePool, Outcome, type WasmGlobal } from "../engine.ts";
import { Place, pileAt } from "../places.ts";

interface ShortestEngine {
  readonly memory: WebAssembly.Memory;
  readonly INPUT: WasmGlobal;
  readonly WIN: WasmGlobal;
  readonly MAX_MOVES: WasmGlobal;
  readonly winLength: WasmGlobal;
  readonly searched: WasmGlobal;
  setRules(columns: number, cells: number, bySuit: boolean, kingsOnly: boolean): void;
  loadRoot(memoryBytes: number): number;
  capacity(): number;
  startPass(mostMoves: number): void;
  continuePass(work: number): number;
}

export interface DeepeningPlan {
  /** Only a win of fewer moves than this is looked for. */
  readonly toBeat: number;
  readonly memoryBytes: number;
  /** The most positions to search, in all passes together. */
  readonly positions?: number;
  /**
   * Called with the likely size of each pass, or Infinity if room or time is running out. It may
   * find a shorter win, and gives the new `toBeat`.
   */
  beforePass?(positions: number): Promise<number>;
}

export interface Deepening {
  /** No win is shorter. It is never more than `toBeat`. */
  readonly lowerBound: number;
  /** The shortest win found that beats `toBeat`. */
  readonly win?: readonly Move[];
}

const POSITIONS_PER_SLICE = 4096;
/** With four cells, a pass is about four times as large as the last, and seldom much less. */
const USUAL_GROWTH = 4;
const LOW_GROWTH = 2.5;
/** The first passes say little about the last, so this share of fixed work is always tried. */
const TRIED_ANYWAY = 0.05;
/** A full table forgets positions. Past this many times its size, a pass mostly repeats itself. */
const MOST_TABLES_PER_PASS = 8;

const engines = new EnginePool<ShortestEngine>(() => import("../generated/shortest.ts"));

/** Returns the position's bound, which is negative if there is no memory to search it. */
function load(engine: ShortestEngine, position: Position, memoryBytes: number): number {
  const places = new Uint8Array(engine.memory.buffer, engine.INPUT.value, DECK.length);
  places.fill(Place.home);
  for (const card of position.cells) if (card !== null) places[card] = Place.cell;
  for (const cards of position.columns) {
    for (const [index, card] of cards.entries()) places[card] = cards[index - 1] ?? Place.floor;
  }
  const { bySuit, kingsOnly } = variantOf(position);
  engine.setRules(position.columns.length, position.cells.length, bySuit, kingsOnly);
  return engine.loadRoot(memoryBytes);
}

/** The engine names cards and not piles, so its win is played out by the rules. */
function readWin(engine: ShortestEngine, start: Position): Move[] {
  const bytes = new Uint8Array(engine.memory.buffer, engine.WIN.value);
  let position = start;
  return Array.from({ length: engine.winLength.value }, (_, index) => {
    const card = bytes[index * 2] as Card;
    const from = pileOf(position, card) as Source;
    const cards = cardsIn(position, from);
    const to = pileAt(position, bytes[index * 2 + 1] as number);
    const step = play(position, { from, to, count: cards.length - cards.indexOf(card) });
    if (!step.ok) throw new Error(`The search for the shortest win broke a rule: ${step.code}`);
    position = step.position;
    return step.move;
  });
}

async function runPass(engine: ShortestEngine, until: number, budget: Budget): Promise<number> {
  let outcome: number = Outcome.running;
  while (outcome === Outcome.running && engine.searched.value < until) {
    if (!(await budget.allowsMore())) break;
    outcome = engine.continuePass(Math.min(POSITIONS_PER_SLICE, until - engine.searched.value));
  }
  return outcome;
}

/** A low guess at the size of the pass that comes `ahead` passes after those of these sizes. */
function lowEstimate(sizes: readonly number[], ahead: number): number {
  const last = sizes.at(-1) ?? 0;
  const growth = Math.min(LOW_GROWTH, last / (sizes.at(-2) ?? 1));
  // Unlike `**`, multiplying rounds alike on every device.
  return Array.from({ length: ahead }).reduce<number>((size) => size * growth, last);
}

/** Rules out ever longer wins, until it finds the shortest, reaches `toBeat` or runs out of room. */
export async function deepen(
  dealt: Position,
  plan: DeepeningPlan,
  budget: Budget,
): Promise<Deepening> {
  const { position } = settle(dealt);
  if (isWon(position)) return { lowerBound: 0, ...(plan.toBeat > 0 && { win: [] }) };
  return engines.lend(async (engine) => {
    let { toBeat } = plan;
    const bound = load(engine, position, plan.memoryBytes);
    if (bound < 0) return { lowerBound: Math.min(1, toBeat) };
    const { positions = Infinity, beforePass = async () => toBeat } = plan;
    const sizes: number[] = [];
    let lowerBound = Math.max(1, bound);
    let lastPassMs = 0;
    let win: readonly Move[] | undefined;
    while (lowerBound < toBeat && lowerBound <= engine.MAX_MOVES.value) {
      const spent = engine.searched.value;
      const room = Math.min(positions - spent, engine.capacity() * MOST_TABLES_PER_PASS);
      // Fixed work is worth spending only to finish the proof. Other work also raises the bound.
      const isHopeless = (): boolean =>
        lowEstimate(sizes, spent > positions * TRIED_ANYWAY ? toBeat - lowerBound : 1) > room;
      const isEnding = isHopeless() || lastPassMs * USUAL_GROWTH > budget.msLeft;
      const likelySize = (sizes.at(-1) ?? 0) * USUAL_GROWTH;
      // The last pass covers the one before it. That one only raises the bound, in case of failure.
      const fitsLast =
        likelySize * USUAL_GROWTH < room && lastPassMs * USUAL_GROWTH ** 3 < budget.msLeft;
      const skips = (): boolean => toBeat - lowerBound === 2 && sizes.length > 0 && fitsLast;
      const nextSize = skips() ? likelySize * USUAL_GROWTH : likelySize;
      toBeat = Math.min(toBeat, await beforePass(isEnding ? Infinity : nextSize));
      if (lowerBound >= toBeat || isHopeless()) break;

      const mostMoves = Math.min(lowerBound + Number(skips()), engine.MAX_MOVES.value);
      const started = performance.now();
      engine.startPass(mostMoves);
      const outcome = await runPass(engine, spent + room, budget);
      budget.positionsSearched += engine.searched.value - spent;
      if (outcome === Outcome.won) {
        win = readWin(engine, position);
        toBeat = win.length;
      } else if (outcome === Outcome.exhausted) {
        lowerBound = mostMoves + 1;
        lastPassMs = performance.now() - started;
        sizes.push(engine.searched.value - spent);
      } else break;
    }
    return { lowerBound: Math.min(lowerBound, toBeat), ...(win && { win }) };
  });
}
