import sql, { join } from "sql-template-tag";
import { finalAt } from "../../game/daily/dates.ts";
import type { WinReceipt } from "../../protocol/daily.ts";
import { MAX_MOVES_IN_A_DAY } from "../../protocol/limits.ts";
import { RULES_VERSION } from "../../rules/position.ts";
import { ApiError, idReused, noPlayer, notStarted } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { type CheckedSubmission, storedTimes } from "../verify.ts";
import { RankTree } from "./rank-tree.ts";
import { resultOf, scoreOf, timeBetween } from "./score.ts";

/** A submission that has been replayed, and waits for its transaction. */
export interface Claim extends CheckedSubmission {
  readonly tokenHash: string;
  readonly day: string;
  readonly arrivedAt: number;
  /** By the clock, the board was final when it arrived. */
  readonly isLate: boolean;
}

type StoredWin = Pick<Row<"wins">, "body_hash" | "score" | "ranked">;
type Nullable<T> = { [Key in keyof T]: T[Key] | null };
type Known = { claim: number; player: number } & Nullable<
  Pick<Row<"deals">, "final"> & Omit<Row<"attempts">, "player" | "day"> & StoredWin
>;

/** What is stored about each claim's player, attempt and id, by the claim's index. */
async function lookUp(session: SqlSession, claims: readonly Claim[]): Promise<Map<number, Known>> {
  const wanted = session.rows(
    claims.map(({ tokenHash, day, idHash }, claim) => ({
      claim,
      token_hash: tokenHash,
      day,
      id_hash: idHash,
    })),
  );
  const rows = await session.all<Known>(sql`
    select c.claim, d.player, a.started_at, a.assisted, a.best_score, a.best_win, a.stored_moves,
      w.body_hash, w.score, w.ranked, (select final from deals where day = c.day) as final
    from (${wanted}) c
    cross join devices d
    left join attempts a on a.player = d.player and a.day = c.day
    left join wins w on w.player = d.player and w.day = c.day and w.id_hash = c.id_hash
    where d.token_hash = c.token_hash
  `);
  return new Map(rows.map((row) => [row.claim, row]));
}

/** A player's attempt while a batch may be improving on it. */
interface OpenAttempt {
  /** The best score that the rank tree counts so far. */
  readonly counted: number | null;
  readonly attempt: Row<"attempts">;
  readonly newWins: Map<string, Row<"wins">>;
  /** Former bests that were taken beyond the day's limit. They keep their result, but no moves. */
  readonly beaten: string[];
}

/** Keeps a day's moves within the limit, but for those of the best win. */
function makeRoom({ attempt, beaten }: OpenAttempt, moves: number, isBest: boolean): boolean {
  if (!isBest && attempt.stored_moves + moves > MAX_MOVES_IN_A_DAY) return false;
  if (attempt.stored_moves > MAX_MOVES_IN_A_DAY) {
    beaten.push(attempt.best_win as string);
    attempt.stored_moves -= resultOf(attempt.best_score as number).moves;
  }
  attempt.stored_moves += moves;
  return true;
}

/** Gives the win that the claim stands for, whether it is new or a repeat. */
function admit(claim: Claim, known: Known, open: OpenAttempt): StoredWin | ApiError {
  const { day, arrivedAt, idHash, bodyHash, verdict } = claim;
  const earlier = known.body_hash === null ? open.newWins.get(idHash) : (known as StoredWin);
  if (earlier) return earlier.body_hash === bodyHash ? earlier : idReused();
  if (claim.isLate || known.final) {
    return new ApiError("day_closed", `The board of ${day} is final, and takes no more wins.`);
  }
  if (verdict instanceof ApiError) return verdict;

  const { attempt } = open;
  const moves = verdict.times.length;
  const timeMs = timeBetween(attempt.started_at, arrivedAt, finalAt(day));
  const score = scoreOf({ moves, timeMs });
  const isBest = !attempt.assisted && score < (attempt.best_score ?? Infinity);
  if (!makeRoom(open, moves, isBest)) {
    const message = `The server holds all that it keeps of this player's wins on ${day}, and now takes only a better one.`;
    return new ApiError("too_many_wins", message);
  }
  if (isBest) Object.assign(attempt, { best_score: score, best_win: idHash });
  const win: Row<"wins"> = {
    player: attempt.player,
    day,
    id_hash: idHash,
    body_hash: bodyHash,
    rules: RULES_VERSION,
    score,
    ranked: attempt.assisted ? 0 : 1,
    solution: verdict.solution,
    times: storedTimes(verdict.times, timeMs),
  };
  open.newWins.set(idHash, win);
  return win;
}

/** Stores the new wins and bests, and gives the counts that follow from them. */
async function store(session: SqlSession, attempts: readonly OpenAttempt[]): Promise<RankTree> {
  const tree = await RankTree.load(
    session,
    attempts.flatMap(({ counted, attempt: { day, best_score } }) => [
      { day, score: best_score ?? 0 },
      ...(counted === null ? [] : [{ day, score: counted }]),
    ]),
  );
  for (const { counted, attempt } of attempts) {
    const { day, best_score } = attempt;
    if (best_score === null || best_score === counted) continue;
    if (counted !== null) tree.count({ day, score: counted }, -1);
    tree.count({ day, score: best_score }, 1);
  }
  const changed = attempts.filter(({ newWins }) => newWins.size > 0);
  session.insert(
    "wins",
    changed.flatMap(({ newWins }) => [...newWins.values()]),
  );
  session.insert(
    "attempts",
    changed.map(({ attempt }) => attempt),
    sql`on conflict (player, day) do update set best_score = excluded.best_score,
      best_win = excluded.best_win, stored_moves = excluded.stored_moves`,
  );
  for (const { attempt, beaten } of changed) {
    for (const id of beaten) {
      session.send(sql`
        update wins set solution = '', times = '[]'
        where player = ${attempt.player} and day = ${attempt.day} and id_hash = ${id}
      `);
    }
  }
  tree.save(session);
  return tree;
}

/** Records any number of wins in three round trips, under their days' locks. */
export async function recordWins(
  session: SqlSession,
  claims: readonly Claim[],
): Promise<(WinReceipt | ApiError)[]> {
  session.lock("deals", sql`day in (${join([...new Set(claims.map(({ day }) => day))])})`);
  const lookups = await lookUp(session, claims);
  const attempts = new Map<string, OpenAttempt>();
  const outcomes = claims.map((claim, index) => {
    const { day } = claim;
    const known = lookups.get(index);
    if (!known) return noPlayer();
    const { player, started_at, assisted, best_score, best_win, stored_moves } = known;
    if (started_at === null || assisted === null || stored_moves === null) return notStarted(day);
    const key = `${player} ${day}`;
    const open = attempts.get(key) ?? {
      counted: best_score,
      attempt: { player, day, started_at, assisted, best_score, best_win, stored_moves },
      newWins: new Map(),
      beaten: [],
    };
    attempts.set(key, open);
    const win = admit(claim, known, open);
    return win instanceof ApiError ? win : { day, win, open };
  });

  const tree = await store(session, [...attempts.values()]);
  return outcomes.map((outcome) => {
    if (outcome instanceof ApiError) return outcome;
    const { day, win, open } = outcome;
    const { moves, timeMs } = resultOf(win.score);
    const score = open.attempt.best_score;
    const rank = score === null ? null : tree.rank({ day, score });
    return { moves, timeMs, rank, players: tree.players(day), ranked: win.ranked === 1 };
  });
}
