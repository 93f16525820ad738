import sql from "sql-template-tag";
import type { DaySummary, Entry, Leaderboard, TopWins } from "../../protocol/daily.ts";
import { LEADERBOARD_PAGE_SIZE, TOP_WINS } from "../../protocol/limits.ts";
import { ApiError } from "../api-error.ts";
import { formatInstant } from "../clock.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { standInName } from "../players/names.ts";
import { readPlayer } from "../players/players.ts";
import { findAttempt } from "./attempts.ts";
import { RankTree } from "./rank-tree.ts";
import { resultOf, scoreOf } from "./score.ts";

/** A place in a day's order. A page starts after one, so a deep page costs no more than the top. */
export interface Cursor {
  readonly score: number;
  readonly player: number;
}

const TOP: Cursor = { score: 0, player: 0 };

export function parseCursor(text: string | undefined): Cursor {
  if (!text) return TOP;
  const parts = /^(\d{1,13})-(\d{1,15})$/.exec(text);
  if (!parts) throw new ApiError("bad_request", '"after" must be the "next" of an earlier page.');
  return { score: Number(parts[1]), player: Number(parts[2]) };
}

async function entriesAfter(
  session: SqlSession,
  day: string,
  after: Cursor,
  limit: number,
): Promise<Entry[]> {
  const rows = await session.all<Cursor & { name: string | null }>(sql`
    select player, best_score as score,
      (select name from players where id = player and name_hidden = 0) as name
    from attempts
    where day = ${day} and best_score is not null
      and (best_score, player) > (${after.score}, ${after.player})
    order by best_score, player limit ${limit}
  `);
  if (rows[0] === undefined) return [];

  // The first score's tie may have begun on an earlier page. After it, ranks follow from places.
  const first = { day, score: rows[0].score };
  const tree = await RankTree.load(session, [first]);
  let rank = tree.rank(first);
  let place = rank + tree.holders(first);
  return rows.map(({ player, score, name }, index) => {
    if (score !== first.score) {
      if (score !== rows[index - 1]?.score) rank = place;
      place++;
    }
    return { rank, player, name: name ?? standInName(player), ...resultOf(score) };
  });
}

export async function readLeaderboard(
  session: SqlSession,
  day: string,
  after: Cursor,
): Promise<Leaderboard> {
  const entries = await entriesAfter(session, day, after, LEADERBOARD_PAGE_SIZE + 1);
  const hasMore = entries.splice(LEADERBOARD_PAGE_SIZE).length > 0;
  const last = entries.at(-1);
  return { entries, next: hasMore && last ? `${scoreOf(last)}-${last.player}` : null };
}

/** Everyone's move counts, and where one player stands among them. */
export async function readStanding(
  session: SqlSession,
  day: string,
  player: number | undefined,
): Promise<Pick<DaySummary, "players" | "histogram" | "you">> {
  const attempt = await findAttempt(session, player, day);
  const own = { day, score: attempt?.best_score ?? 0 };
  const tree = await RankTree.load(session, [own]);
  const everyone = { players: tree.players(day), histogram: tree.histogram(day) };
  if (!attempt) return { ...everyone, you: null };

  const { id, name } = await readPlayer(session, attempt.player);
  const best =
    attempt.best_score === null
      ? null
      : { rank: tree.rank(own), player: id, name, ...resultOf(own.score) };
  const startedAt = formatInstant(attempt.started_at);
  return { ...everyone, you: { startedAt, assisted: attempt.assisted === 1, best } };
}

export async function readTopWins(session: SqlSession, day: string): Promise<TopWins["wins"]> {
  const wins: TopWins["wins"] = [];
  for (const entry of await entriesAfter(session, day, TOP, TOP_WINS)) {
    const { rules, solution, times } = (await session.first<Row<"wins">>(sql`
      select rules, solution, times from wins where player = ${entry.player} and day = ${day}
        and id_hash = (select best_win from attempts where player = ${entry.player} and day = ${day})
    `)) as Row<"wins">;
    wins.push({ ...entry, rules, solution: solution.split(" "), times: JSON.parse(times) });
  }
  return wins;
}
