import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import autocannon from "autocannon";
import { startAttempts } from "../../src/server/daily/attempts.ts";
import { COOKIE_NAME } from "../../src/server/http/cookie.ts";
import { withDatabase } from "../../src/server/maintenance.ts";
import { Client, winOn } from "../../src/server/testing/client.ts";
import { withDeals } from "../../src/server/testing/deals.ts";
import { NO_LIMITS, spawnListener, spawnServer } from "../../src/server/testing/server-process.ts";

const CONNECTIONS = 256;

/** Sends each request once. They are encoded beforehand, so the sender does not hold back the bare route. */
function rateOf(url: string, requests: readonly autocannon.Request[]): Promise<number> {
  let connection = 0;
  let first = 0;
  let last = 0;
  return new Promise((resolve, reject) => {
    const setupClient = (client: autocannon.Client): void => {
      const own = connection++;
      client.setRequests(requests.filter((_, index) => index % CONNECTIONS === own));
    };
    autocannon(
      { url, connections: CONNECTIONS, amount: requests.length, setupClient },
      (error, result) => {
        if (error || result["2xx"] !== requests.length)
          reject(
            error ??
              new Error(
                `Not all won: ${JSON.stringify({ ...result.statusCodeStats, errors: result.errors, timeouts: result.timeouts })}`,
              ),
          );
        else resolve((requests.length * 1000) / (last - first));
      },
    ).on("response", () => {
      last = performance.now();
      first ||= last;
    });
  });
}

/** A win for each of `count` new players, who started at various times in the last ten minutes. */
async function prepare(
  database: string,
  date: string,
  board: string,
  count: number,
): Promise<autocannon.Request[]> {
  const starts = Array.from({ length: count }, (_, index) => ({
    token: undefined,
    day: date,
    now: Date.now() - ((index * 7919) % 600_000),
  }));
  const started = await withDatabase(database, "in use", (opened) =>
    opened.write((session) => startAttempts(session, starts)),
  );
  const wins = await Promise.all(Array.from({ length: 8 }, (_, detours) => winOn(board, detours)));
  return started.map(({ token }, index) => ({
    method: "POST",
    path: `/api/daily/${date}/wins`,
    headers: { "content-type": "application/json", cookie: `${COOKIE_NAME}=${token}` },
    body: JSON.stringify({ ...wins[(index + (index >> 8)) % wins.length], id: randomUUID() }),
  }));
}

/** Rounds of the bare route and the real server in turn, after one round that warms both up. */
export async function measureWins(
  database: string,
  rounds: number,
  roundWins: number,
): Promise<object[]> {
  const count = Math.ceil(roundWins / CONNECTIONS) * CONNECTIONS;
  const bare = await spawnListener([
    "--import",
    "tsx",
    fileURLToPath(new URL("bare.ts", import.meta.url)),
  ]);
  const server = await spawnServer(["--database", await withDeals(database), ...NO_LIMITS]);
  try {
    const client = new Client(server.url);
    const { date, board } = await client.start();
    const rows = [];
    for (let round = 0; round <= rounds; round++) {
      const requests = await prepare(database, date, board, count);
      const bareRate = await rateOf(bare.url, requests);
      const rate = await rateOf(server.url, requests);
      rows.push({
        bare: Math.round(bareRate),
        freecell: Math.round(rate),
        ratio: Number((rate / bareRate).toFixed(3)),
      });
    }
    const { players } = await client.get(`/daily/${date}`);
    if (players !== count * (rounds + 1)) throw new Error(`Only ${players} wins were stored.`);
    return rows.slice(1);
  } finally {
    await Promise.all([bare.stop(), server.stop()]);
  }
}
