// A game and the lines that were tried beside it. Each line runs from the deal, and lines that
// start alike are one branch. Every function here returns a new tree.
import { formatMove, parseMove } from "../../rules/notation.ts";
import { play, type Step } from "../../rules/play.ts";
import type { Position } from "../../rules/position.ts";
import { isSameMove } from "../play/game.ts";

export interface TreeStep extends Step {
  /** The solver made this move, and the player has not. */
  readonly isGiven?: boolean;
}

export type Line = readonly TreeStep[];

export interface Tree {
  /** The deal after its automatic moves. */
  readonly start: Position;
  /** The moves that were played. They never change. */
  readonly game: Line;
  readonly tried: readonly Line[];
  /** The line in view: the game, or one that was tried. */
  readonly line: Line;
  /** How many of its moves have been made. */
  readonly at: number;
}

export const treeOf = (start: Position, game: Line): Tree => ({
  start,
  game,
  tried: [],
  line: game,
  at: 0,
});

export const positionAt = ({ start, line }: Tree, at: number): Position =>
  line[at - 1]?.position ?? start;

/** How many moves two lines have in common before they part. */
export function sharedLength(a: Line, b: Line): number {
  const parting = a.findIndex((step, index) => !isSameMove(step.move, b[index]?.move));
  return parting < 0 ? a.length : parting;
}

const startsWith = (line: Line, start: Line): boolean => sharedLength(start, line) === start.length;

/** Whether the position in view is one that the game went through. */
export const isInGame = ({ line, game, at }: Tree): boolean => sharedLength(line, game) >= at;

export const movedTo = (tree: Tree, at: number): Tree => ({
  ...tree,
  at: Math.max(0, Math.min(at, tree.line.length)),
});

/** Puts a line in view. It joins the tree unless one there goes the same way, and as far. */
export function withLine(tree: Tree, line: Line, at: number): Tree {
  const known = [tree.line, tree.game, ...tree.tried].find((other) => startsWith(other, line));
  if (known) return movedTo({ ...tree, line: known }, at);
  const tried = [...tree.tried.filter((other) => !startsWith(line, other)), line];
  return movedTo({ ...tree, tried, line }, at);
}

/** The player makes a move in the position in view. If the solver had made it, it is now theirs. */
export function withMoveTried(tree: Tree, step: Step): Tree {
  const { at } = tree;
  const next = withLine(tree, [...tree.line.slice(0, at), step], at + 1);
  if (!next.line[at]?.isGiven) return next;
  const line = next.line.map((one, index) => (index === at ? step : one));
  return { ...next, line, tried: next.tried.map((other) => (other === next.line ? line : other)) };
}

/** The solver's win from the position in view. It takes the place of an earlier one from there. */
export function withSolution(tree: Tree, steps: readonly Step[]): Tree {
  const made = tree.line.slice(0, tree.at);
  const isOutdated = (line: Line): boolean =>
    startsWith(line, made) && line.slice(tree.at).every(({ isGiven }) => isGiven);
  const tried = tree.tried.filter((line) => !isOutdated(line));
  const solution = steps.map((step) => ({ ...step, isGiven: true }));
  return withLine({ ...tree, tried, line: tree.game }, [...made, ...solution], tree.at);
}

/** Goes back to where the line in view left the game. */
export const backInGame = (tree: Tree): Tree => ({
  ...tree,
  line: tree.game,
  at: Math.min(tree.at, sharedLength(tree.line, tree.game)),
});

export const withoutLineInView = (tree: Tree): Tree => ({
  ...backInGame(tree),
  tried: tree.tried.filter((line) => line !== tree.line),
});

/** The lines that leave the one in view, by the number of moves before they do: one for each move. */
export function branchesOf({
  game,
  tried,
  line,
}: Pick<Tree, "game" | "tried" | "line">): Map<number, Line[]> {
  const branches = new Map<number, Line[]>();
  for (const other of [game, ...tried]) {
    const at = sharedLength(line, other);
    const [step, here] = [other[at], branches.get(at) ?? []];
    if (step && !here.some((known) => isSameMove(step.move, known[at]?.move))) {
      branches.set(at, [...here, other]);
    }
  }
  return branches;
}

/** In notation, with a star on each of the solver's moves. */
export const formatLine = (line: Line): string =>
  line.map(({ move, isGiven }) => formatMove(move) + (isGiven ? "*" : "")).join(" ");

/** Reads as much of a line as is legal. */
export function parseLine(start: Position, text: string): Line {
  const line: TreeStep[] = [];
  for (const word of text.split(" ")) {
    const move = parseMove(word.replace("*", ""));
    const step = move && play(line.at(-1)?.position ?? start, move);
    if (!step?.ok) break;
    line.push(word.endsWith("*") ? { ...step, isGiven: true } : step);
  }
  return line;
}
