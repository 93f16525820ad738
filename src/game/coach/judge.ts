// What the coach asks the solver about single moves. It runs in the worker.
import type { Step } from "../../rules/play.ts";
import { type Position, positionKey } from "../../rules/position.ts";
import { isReversible, optionsAt } from "../../solver/puzzles/options.ts";
import { solve } from "../../solver/solve.ts";

/** With fewer moves to choose from, the right one deserves no praise. */
const LEAST_CHOICES = 3;
const TIME_LIMIT_MS = 2000;

async function isOnlyMove(before: Position, played: Step, signal?: AbortSignal): Promise<boolean> {
  const key = positionKey(played.position);
  const options = optionsAt(before);
  const others = options.filter((step) => positionKey(step.position) !== key);
  // A move that can be taken back keeps the win too.
  if (others.some((step) => isReversible(before, step))) return false;
  if (options.length < LEAST_CHOICES || others.length === options.length) return false;
  for (const { position } of others) {
    const { status } = await solve(position, { signal, timeLimitMs: TIME_LIMIT_MS });
    if (status !== "unwinnable") return false;
  }
  return true;
}

/**
 * The numbers, from 1, of the moves to which every alternative is proved to lose. Each step must
 * be known to keep the win.
 */
export async function findOnlyMoves(
  start: Position,
  steps: readonly Step[],
  signal?: AbortSignal,
): Promise<number[]> {
  const found: number[] = [];
  const asked = new Set<string>();
  for (const [index, step] of steps.entries()) {
    const before = steps[index - 1]?.position ?? start;
    const isNew = asked.size < asked.add(positionKey(before)).size;
    if (isNew && (await isOnlyMove(before, step, signal))) found.push(index + 1);
  }
  return found;
}
