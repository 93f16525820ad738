import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { dayOf } from "../../src/game/daily/dates.ts";
import { startAttempts } from "../../src/server/daily/attempts.ts";
import { scoreOf } from "../../src/server/daily/score.ts";
import { recordWins } from "../../src/server/daily/wins.ts";
import { COOKIE_NAME } from "../../src/server/http/cookie.ts";
import { withDatabase } from "../../src/server/maintenance.ts";
import { hashOf } from "../../src/server/players/secrets.ts";
import { Client } from "../../src/server/testing/client.ts";
import { withDeals } from "../../src/server/testing/deals.ts";
import {
  NO_LIMITS,
  type ServerProcess,
  spawnServer,
} from "../../src/server/testing/server-process.ts";
import { percentile, rounded } from "./figures.ts";

const SMALL_DAY = 10_000;
const BATCH = 5000;
const SAMPLES = 1000;
/** Most players share this count, which is the hard case for a rank. */
const COMMON_MOVES = 48;

interface Day {
  readonly server: ServerProcess;
  /** Players from all over the board. */
  readonly cookies: readonly string[];
}

const movesOf = (player: number): number => (player % 5 < 4 ? COMMON_MOVES : 35 + (player % 37));
/** From one to eleven minutes, evenly spread. */
const timeOf = (player: number): number =>
  60_000 + Math.floor(((player * 0.618033988749) % 1) * 600_000);

/** Stores wins through the server's own writer, leaving out only the HTTP and the replay. */
function fill(location: string, day: string, wins: number): Promise<string[]> {
  const now = Date.parse(day);
  return withDatabase(location, "may be new", async (database) => {
    const cookies: string[] = [];
    for (let first = 0; first < wins; first += BATCH) {
      await database.write(async (session) => {
        const starts = Array.from({ length: Math.min(BATCH, wins - first) }, () => ({
          token: undefined,
          day,
          now,
        }));
        const claims = (await startAttempts(session, starts)).map(({ token }, index) => {
          const player = first + index;
          if (player % Math.ceil(wins / SAMPLES + 1) === 0) cookies.push(`${COOKIE_NAME}=${token}`);
          const times = Array.from({ length: movesOf(player) }, (_, move) => move * 1000);
          const verdict = { solution: times.map(() => "1a").join(" "), times };
          const tokenHash = hashOf(token);
          return {
            tokenHash,
            day,
            arrivedAt: now + timeOf(player),
            isLate: false,
            idHash: tokenHash,
            bodyHash: tokenHash,
            verdict,
          };
        });
        await recordWins(session, claims);
      });
    }
    return cookies;
  });
}

async function millisecondsFor(
  { server, cookies }: Day,
  path: string,
  sample: number,
): Promise<number> {
  const headers = { cookie: cookies[sample % cookies.length] };
  const start = performance.now();
  const [response] = (await once(get(`${server.url}api${path}`, { headers }), "response")) as [
    IncomingMessage,
  ];
  await once(response.resume(), "end");
  if (response.statusCode !== 200) throw new Error(`${path} gave ${response.statusCode}.`);
  return performance.now() - start;
}

/** A small day and a large one, each with its own database and server, asked in turn. */
export async function measureReads(
  newDatabase: () => Promise<string>,
  largeDay: number,
): Promise<object> {
  const date = dayOf(Date.now());
  const deepAfter = (sample: number): string =>
    `${scoreOf({ moves: COMMON_MOVES, timeMs: 360_000 + sample * 250 })}-0`;
  const reads: Record<string, (sample: number) => string> = {
    "top page": () => `/daily/${date}/leaderboard`,
    "deep page": (sample) => `/daily/${date}/leaderboard?after=${deepAfter(sample)}`,
    "own rank": () => `/daily/${date}`,
  };
  const days: Day[] = [];
  try {
    for (const wins of [SMALL_DAY, largeDay]) {
      const database = await withDeals(await newDatabase());
      const cookies = await fill(database, date, wins);
      const server = await spawnServer(["--database", database, ...NO_LIMITS]);
      days.push({ server, cookies });
      const client = new Client(server.url, cookies[0]);
      await client.start();
      const { players, you } = await client.get(`/daily/${date}`);
      if (players !== wins || !you.best) throw new Error(`Only ${players} wins were stored.`);
    }
    const table: Record<string, object> = {};
    for (const [name, pathOf] of Object.entries(reads)) {
      const times: number[][] = [[], []];
      for (let sample = 0; sample < SAMPLES; sample++) {
        for (const [index, day] of days.entries())
          times[index]?.push(await millisecondsFor(day, pathOf(sample), sample));
      }
      const [small = 0, large = 0] = times.map((each) => percentile(each, 0.5));
      table[name] = {
        [SMALL_DAY]: rounded(small),
        [largeDay]: rounded(large),
        ratio: rounded(large / small),
      };
    }
    return table;
  } finally {
    await Promise.all(days.map(({ server }) => server.stop()));
  }
}
