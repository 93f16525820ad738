// Can this be won, in how many moves, and what does each move do to that? The answers come in the
// order in which a player wants them: the verdict, each move's verdict, then shorter wins and proofs.
import { formatMoves } from "../rules/notation.ts";
import { type Move, type Step, settle } from "../rules/play.ts";
import { isSamePosition, isWon, type Position } from "../rules/position.ts";
import { replay } from "../rules/replay.ts";
import type { Analysis, Option, Outlook } from "./analysis-result.ts";
import { searchBeam } from "./beam.ts";
import { Budget } from "./budget.ts";
import { optionsAt } from "./puzzles/options.ts";
import { fixedPlan, shortWin } from "./shorten.ts";
import { closeIn } from "./shortest/close-in.ts";
import { memoryFor, provedPar } from "./shortest/proved-par.ts";
import { solve } from "./solve.ts";
import type { SolveOptions, Verdict } from "./verdict.ts";

export interface AnalysisOptions extends Omit<SolveOptions, "effort"> {
  /** A win that is known already. The answer is never longer. */
  readonly known?: readonly Move[] | undefined;
}

/** A move that takes longer than this to decide waits until the others have been. */
const FIRST_LOOK_MS = 25;
/** The work on each move's shortest win: the width of its beam, and the size of its proof. */
const MOVE_WIDTH = 3000;
const MOVE_PROOF = 200_000;
/** A beam costs as much as a proof of about this many positions for each unit of its width. */
const POSITIONS_PER_WIDTH = 10;
const STATUS_ORDER: readonly Outlook["status"][] = ["solved", "open", "unknown", "unwinnable"];

/** What is known of the position, or of a move in it. Wins and bounds count from the position. */
class Knowledge {
  status: Outlook["status"] = "open";
  win: readonly Move[] = [];
  lowerBound = 0;

  get length(): number {
    return this.status === "solved" ? this.win.length : Infinity;
  }

  offer(win: readonly Move[]): void {
    if (win.length < this.length) [this.status, this.win] = ["solved", win];
  }

  outlook(): Outlook {
    const { status, win, lowerBound } = this;
    return status === "solved" ? { status, win, proved: win.length <= lowerBound } : { status };
  }
}

class Study {
  readonly position: Position;
  readonly whole = new Knowledge();
  readonly moves: readonly { readonly step: Step; readonly known: Knowledge }[];

  constructor(dealt: Position) {
    this.position = settle(dealt).position;
    this.moves = optionsAt(this.position).map((step) => ({ step, known: new Knowledge() }));
  }

  /** A win is one for the position, and for the move that it starts with. */
  offer(win: readonly Move[]): void {
    this.whole.offer(win);
    const first = replay(this.position, win.slice(0, 1)).position;
    for (const { step, known } of this.moves) {
      if (isSamePosition(step.position, first)) known.offer([step.move, ...win.slice(1)]);
    }
  }

  /** Best first, after the position and its moves have told each other what they know. */
  ranked(): Study["moves"] {
    const { whole, moves } = this;
    const alive = moves.filter(({ known }) => known.status !== "unwinnable");
    if (alive.length === 0 && whole.status !== "solved") whole.status = "unwinnable";
    const bounds = alive.map(({ known }) => Math.max(1, known.lowerBound));
    whole.lowerBound = Math.max(whole.lowerBound, Math.min(whole.length, ...bounds));
    for (const { known } of moves) {
      if (whole.status === "unwinnable") known.status = "unwinnable";
      known.lowerBound = Math.max(known.lowerBound, whole.lowerBound);
    }
    const status = (known: Knowledge): number => STATUS_ORDER.indexOf(known.status);
    const isTheWin = ({ win }: Knowledge): number =>
      Number(formatMoves(win) === formatMoves(whole.win));
    return [...moves].sort(
      ({ known: a }, { known: b }) =>
        status(a) - status(b) || a.win.length - b.win.length || isTheWin(b) - isTheWin(a),
    );
  }

  report(isFinal = false): Analysis {
    const options = this.ranked().map(
      ({ step, known }): Option => ({ move: step.move, ...known.outlook() }),
    );
    return { ...this.whole.outlook(), options, isFinal };
  }
}

/** Yields ever better analyses. With no time limit, the last is the same on every device. */
export async function* analyseInSteps(
  dealt: Position,
  { known: knownWin, ...limits }: AnalysisOptions = {},
): AsyncGenerator<Analysis> {
  const study = new Study(dealt);
  const { position, whole } = study;
  const budget = new Budget(limits);
  const search = (from: Position, effort: SolveOptions["effort"], ms: number): Promise<Verdict> =>
    solve(from, { ...limits, effort, timeLimitMs: Math.max(0, Math.min(ms, budget.msLeft)) });

  if (knownWin) study.offer(knownWin);
  const verdict = await search(position, "short", Infinity);
  if (verdict.status === "solved") study.offer(verdict.moves);
  else if (!knownWin) whole.status = verdict.status;
  if (isWon(position) || whole.status === "unwinnable") return yield study.report(true);
  yield study.report();

  for (const isFirstLook of [true, false]) {
    const open = study.moves.filter(({ known }) => known.status === "open");
    for (const [index, { step, known }] of open.entries()) {
      const share = budget.msLeft / (open.length - index);
      const found = await search(step.position, "quick", isFirstLook ? FIRST_LOOK_MS : share);
      if (found.status === "solved") {
        study.offer([step.move, ...(await shortWin(step.position, found.moves, budget))]);
      } else if (found.status === "unwinnable" || !isFirstLook) known.status = found.status;
      if (!isFirstLook) yield study.report();
    }
    if (isFirstLook) yield study.report();
  }

  if (whole.status === "solved") {
    const par =
      budget.msLeft === Infinity
        ? await provedPar(position, { signal: limits.signal })
        : await search(position, "shortest", budget.msLeft / 2);
    if (par && "moves" in par) {
      study.offer(par.moves);
      whole.lowerBound = par.lowerBound ?? 0;
    }
  }
  for (const { step, known } of study.ranked()) {
    if (known.status !== "solved" || known.length <= known.lowerBound) continue;
    yield study.report();
    const beam = {
      worth: MOVE_WIDTH * POSITIONS_PER_WIDTH,
      search: (toBeat: number) => searchBeam(step.position, fixedPlan(MOVE_WIDTH), toBeat, budget),
    };
    const proof = { positions: MOVE_PROOF, memoryBytes: memoryFor(MOVE_PROOF) };
    const plan = { ...proof, toBeat: known.length - 1 };
    const { win, lowerBound } = await closeIn(step.position, plan, [beam], budget);
    if (win) study.offer([step.move, ...win]);
    known.lowerBound = Math.max(known.lowerBound, lowerBound + 1);
  }
  yield study.report(true);
}

export async function analyse(position: Position, options?: AnalysisOptions): Promise<Analysis> {
  let last: Analysis | undefined;
  for await (last of analyseInSteps(position, options));
  return last as Analysis;
}
