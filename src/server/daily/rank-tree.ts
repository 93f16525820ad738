import sql from "sql-template-tag";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { resultOf, TIME_BITS } from "./score.ts";

const DIGIT_BITS = 7;

export interface DayScore {
  readonly day: string;
  readonly score: number;
}

/** A node, and the branch of it that a score takes. */
interface Turn {
  readonly path: string;
  readonly digit: number;
}

function turnsTo({ day, score }: DayScore): Turn[] {
  const { moves, timeMs } = resultOf(score);
  let turn: Turn = { path: day, digit: moves };
  const turns = [turn];
  for (let shift = TIME_BITS - DIGIT_BITS; shift >= 0; shift -= DIGIT_BITS) {
    turn = { path: `${turn.path}/${turn.digit}`, digit: (timeMs >> shift) % 2 ** DIGIT_BITS };
    turns.push(turn);
  }
  return turns;
}

function sum(counts: readonly number[], end = counts.length): number {
  let total = 0;
  for (let index = 0; index < end; index++) total += counts[index] ?? 0;
  return total;
}

/**
 * How many players hold each score, as a tree for each day. The root counts them by moves, and
 * four more levels by seven bits of the time each. A node is one row, so a rank is five rows read
 * by key, however many players there are and however their scores bunch up.
 *
 * An instance holds the nodes on the way to the scores that it was loaded for.
 */
export class RankTree {
  private readonly nodes = new Map<string, number[]>();
  private readonly changed = new Set<string>();

  static async load(session: SqlSession, scores: readonly DayScore[]): Promise<RankTree> {
    const tree = new RankTree();
    for (const score of scores) for (const { path } of turnsTo(score)) tree.nodes.set(path, []);
    if (tree.nodes.size === 0) return tree;
    const wanted = session.rows([...tree.nodes.keys()].map((path) => ({ path })));
    const rows = await session.all<Row<"rank_nodes">>(sql`
      select path, counts from rank_nodes where path in (${wanted})
    `);
    for (const { path, counts } of rows) tree.nodes.set(path, JSON.parse(counts));
    return tree;
  }

  /** One more than the number of better scores, so exact ties share a rank. */
  rank(score: DayScore): number {
    return turnsTo(score).reduce((rank, { path, digit }) => rank + sum(this.node(path), digit), 1);
  }

  holders(score: DayScore): number {
    const { path, digit } = turnsTo(score).at(-1) as Turn;
    return this.node(path)[digit] ?? 0;
  }

  players(day: string): number {
    return sum(this.node(day));
  }

  histogram(day: string): { moves: number; players: number }[] {
    return this.node(day).flatMap((players, moves) => (players > 0 ? { moves, players } : []));
  }

  count(score: DayScore, change: 1 | -1): void {
    for (const { path, digit } of turnsTo(score)) {
      const counts = this.node(path);
      while (counts.length < digit) counts.push(0);
      counts[digit] = (counts[digit] ?? 0) + change;
      this.changed.add(path);
    }
  }

  /** The caller has held the days' locks since before the load. */
  save(session: SqlSession): void {
    session.insert(
      "rank_nodes",
      [...this.changed].map((path) => ({ path, counts: JSON.stringify(this.node(path)) })),
      sql`on conflict (path) do update set counts = excluded.counts`,
    );
  }

  private node(path: string): number[] {
    const counts = this.nodes.get(path);
    if (!counts) throw new Error(`The rank node ${path} was not loaded.`);
    return counts;
  }
}
