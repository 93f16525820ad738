import { expose } from "comlink";
import type { Position } from "../../rules/position.ts";
import { solve } from "../../solver/solve.ts";
import type { SolveOptions, Verdict } from "../../solver/verdict.ts";

const running = new Map<number, AbortController>();

const jobs = {
  async solve(id: number, position: Position, options: SolveOptions): Promise<Verdict> {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      return await solve(position, { ...options, signal: controller.signal });
    } finally {
      running.delete(id);
    }
  },
  cancel(id: number): void {
    running.get(id)?.abort();
  },
};

export type Jobs = typeof jobs;
expose(jobs);
