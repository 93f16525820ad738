import { sql } from "kysely";
import { finalAt } from "../../game/daily-dates.ts";
import type { WinReceipt, WinSubmission } from "../../protocol/daily.ts";
import { type Position, RULES_VERSION } from "../../rules/position.ts";
import { ApiError, noPlayer, notStarted } from "../api-error.ts";
import type { Session } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { hashOf } from "../players/secrets.ts";
import { RankTree } from "./rank-tree.ts";
import { resultOf, scoreOf } from "./score.ts";
import { type VerifiedWin, verifyWin } from "./verify.ts";

/** A submission that has been replayed, and waits for its transaction. */
export interface Claim {
  readonly tokenHash: string;
  readonly day: string;
  readonly arrivedAt: number;
  readonly idHash: string;
  readonly bodyHash: string;
  /** A refusal waits too: an unknown player or a reused id is the cause to name first. */
  readonly verdict: VerifiedWin | ApiError;
}

export function claimWin(
  { tokenHash, day, arrivedAt }: Pick<Claim, "tokenHash" | "day" | "arrivedAt">,
  dealt: Position,
  submission: WinSubmission,
): Claim {
  const { id, rules, moves, times } = submission;
  return {
    tokenHash,
    day,
    arrivedAt,
    idHash: hashOf(JSON.stringify(id)),
    bodyHash: hashOf(JSON.stringify([rules, moves, times])),
    verdict: verifyWin(dealt, submission),
  };
}

type StoredWin = Pick<Row<"wins">, "body_hash" | "score" | "ranked">;
type AttemptRow = Omit<Row<"attempts">, "best_win">;
type Nullable<T> = { [Key in keyof T]: T[Key] | null };
type Known = { claim: number; player: number } & Nullable<
  Omit<AttemptRow, "player" | "day"> & StoredWin
>;

/** What is stored about each claim's player, attempt and id, by the claim's index. */
async function lookUp(session: Session, claims: readonly Claim[]): Promise<Map<number, Known>> {
  const wanted = session.rows(
    claims.map(({ tokenHash, day, idHash }, claim) => ({
      claim,
      token_hash: tokenHash,
      day,
      id_hash: idHash,
    })),
  );
  const { rows } = await sql<Known>`
    select c.claim, d.player, a.started_at, a.assisted, a.best_score, w.body_hash, w.score, w.ranked
    from (${wanted}) c
    cross join devices d
    left join attempts a on a.player = d.player and a.day = c.day
    left join wins w on w.player = d.player and w.day = c.day and w.id_hash = c.id_hash
    where d.token_hash = c.token_hash
  `.execute(session.query);
  return new Map(rows.map((row) => [row.claim, row]));
}

/** A player's attempt while a batch may be improving on it. */
interface Standing {
  readonly stored: AttemptRow;
  readonly newWins: Map<string, Row<"wins">>;
  best: Row<"wins"> | undefined;
}

const bestScore = ({ best, stored }: Standing): number | null => best?.score ?? stored.best_score;

/** Gives the win that the claim stands for, whether it is new or a repeat. */
function admit(claim: Claim, known: Known, standing: Standing): StoredWin | ApiError {
  const { day, arrivedAt, idHash, bodyHash, verdict } = claim;
  const earlier = known.body_hash === null ? standing.newWins.get(idHash) : (known as StoredWin);
  if (earlier) {
    if (earlier.body_hash === bodyHash) return earlier;
    return new ApiError("id_reused", "Another win was already sent with this id.");
  }
  if (arrivedAt >= finalAt(day)) {
    return new ApiError("day_closed", `The board of ${day} is final, and takes no more wins.`);
  }
  if (verdict instanceof ApiError) return verdict;

  const { player, started_at, assisted } = standing.stored;
  // Another process, whose clock is a little ahead, may have started the attempt.
  const timeMs = Math.max(0, arrivedAt - started_at);
  const win: Row<"wins"> = {
    player,
    day,
    id_hash: idHash,
    body_hash: bodyHash,
    rules: RULES_VERSION,
    score: scoreOf({ moves: verdict.times.length, timeMs }),
    ranked: assisted ? 0 : 1,
    solution: verdict.solution,
    times: JSON.stringify(verdict.times.map((time) => Math.min(time, timeMs))),
  };
  standing.newWins.set(idHash, win);
  if (win.ranked && win.score < (bestScore(standing) ?? Number.POSITIVE_INFINITY))
    standing.best = win;
  return win;
}

/** Stores the new wins and bests, and gives the counts that follow from them. */
async function store(session: Session, standings: readonly Standing[]): Promise<RankTree> {
  const tree = await RankTree.load(
    session,
    standings.flatMap(({ stored: { day, best_score }, best }) => [
      { day, score: best_score ?? best?.score ?? 0 },
      ...(best && best_score !== null ? [best] : []),
    ]),
  );
  const improved: Row<"attempts">[] = [];
  for (const { stored, best } of standings) {
    if (!best) continue;
    if (stored.best_score !== null) tree.count({ day: stored.day, score: stored.best_score }, -1);
    tree.count(best, 1);
    improved.push({ ...stored, best_score: best.score, best_win: best.id_hash });
  }
  await session.insert(
    "wins",
    standings.flatMap(({ newWins }) => [...newWins.values()]),
  );
  await session.insert(
    "attempts",
    improved,
    "on conflict (player, day) do update set best_score = excluded.best_score, best_win = excluded.best_win",
  );
  await tree.save(session);
  return tree;
}

/** Records any number of wins with five statements. */
export async function recordWins(
  session: Session,
  claims: readonly Claim[],
): Promise<(WinReceipt | ApiError)[]> {
  const lookups = await lookUp(session, claims);
  const standings = new Map<string, Standing>();
  const outcomes = claims.map((claim, index) => {
    const { day } = claim;
    const known = lookups.get(index);
    if (!known) return noPlayer();
    const { player, started_at, assisted, best_score } = known;
    if (started_at === null || assisted === null) return notStarted(day);
    const key = `${player} ${day}`;
    const standing = standings.get(key) ?? {
      stored: { player, day, started_at, assisted, best_score },
      newWins: new Map(),
      best: undefined,
    };
    standings.set(key, standing);
    const win = admit(claim, known, standing);
    return win instanceof ApiError ? win : { day, win, standing };
  });

  const tree = await store(session, [...standings.values()]);
  return outcomes.map((outcome) => {
    if (outcome instanceof ApiError) return outcome;
    const { day, win, standing } = outcome;
    const { moves, timeMs } = resultOf(win.score);
    const score = bestScore(standing);
    const rank = score === null ? null : tree.rank({ day, score });
    return { moves, timeMs, rank, players: tree.players(day), ranked: win.ranked === 1 };
  });
}
