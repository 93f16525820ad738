import Fastify, { type FastifyInstance, LogController } from "fastify";
import { addDays, dayOf } from "../game/daily/dates.ts";
import { MAX_BODY_BYTES } from "../protocol/limits.ts";
import { ApiError, stopping } from "./api-error.ts";
import { Budgets, type StorageLimits } from "./budgets.ts";
import type { ServerClock } from "./clock.ts";
import { DailyDeals } from "./daily/deals.ts";
import { Finality } from "./daily/finality.ts";
import { ParProofs } from "./daily/proofs.ts";
import { Database, engineFor } from "./db/database.ts";
import { Health } from "./db/health.ts";
import { checkProxies, warnOfProxy } from "./http/address.ts";
import { sendError } from "./http/errors.ts";
import { servePage } from "./http/page.ts";
import type { RateLimits } from "./http/rate-limits.ts";
import { addSecurityHeaders } from "./http/security.ts";
import { RaceDealer } from "./races/dealer.ts";
import { RoomFinder } from "./rooms/access.ts";
import { apiRoutes } from "./routes/api.ts";
import { type Context, lineOf } from "./routes/context.ts";
import type { Searches } from "./searches/searches.ts";

export interface AppOptions extends RateLimits, StorageLimits {
  readonly database?: string;
  /** Addresses and ranges whose `X-Forwarded-*` headers are believed, with commas between. */
  readonly trustProxy?: string;
  /** Where players open the site, if not where their own requests say. */
  readonly publicUrl?: string;
  readonly logLevel: string;
  readonly pageRoot: string;
  readonly clock: ServerClock;
  readonly searches: Searches;
  /** How many positions the proof of a Daily's par may search. 0 tries none. */
  readonly proofPositions: number;
}

const PREPARE_EVERY_MS = 60_000;
/** For a request to arrive whole. */
const REQUEST_TIMEOUT_MS = 30_000;
/** For a connection on which nothing moves, such as an answer that is not being read. */
const SILENCE_TIMEOUT_MS = 60_000;

/** Keeps today's and tomorrow's deals ready, so that nobody waits for a search at midnight. */
function prepareDeals(
  app: FastifyInstance,
  { database, deals, finality, clock }: Context,
  proofs: ParProofs | undefined,
): void {
  let timer: NodeJS.Timeout | undefined;
  const prepare = async (): Promise<void> => {
    try {
      finality.mark();
      const today = dayOf(clock());
      const days = [today, addDays(today, 1)];
      for (const day of days) await deals.ensure(day, "current");
      await proofs?.attempt(days);
    } catch (error) {
      if (!app.server.listening) return;
      const err = (error as Error).cause ?? error;
      app.log.error({ err, database: database.engine.label }, "the Daily could not be prepared");
    }
  };
  app.addHook("onListen", async () => {
    timer = setInterval(prepare, PREPARE_EVERY_MS);
    void prepare();
  });
  app.addHook("preClose", async () => clearInterval(timer));
}

/** The whole server, ready to listen. Closing it finishes the requests in hand first. */
export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { clock, trustProxy, searches, proofPositions: positions } = options;
  if (trustProxy) checkProxies(trustProxy);
  const database = new Database(engineFor(options.database));
  const closing = new AbortController();
  const { signal } = closing;
  const context: Context = {
    database,
    write: (request, work) => database.write(work, lineOf(request)),
    budgets: new Budgets(database, {
      storageLimit: options.storageLimit,
      addressStorage: options.addressLimit === 0 ? 0 : options.addressStorage,
    }),
    health: new Health(database),
    deals: new DailyDeals(database, () => searches.dailyDeal("par", signal)),
    rooms: new RoomFinder(),
    raceDealer: new RaceDealer(searches, signal),
    finality: new Finality(database, clock),
    clock,
  };
  const app = Fastify({
    logger: { level: options.logLevel },
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: trustProxy || false,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionTimeout: SILENCE_TIMEOUT_MS,
    // Node goes by the longer of its two timeouts, and by default looks only twice a minute.
    http: { headersTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: 500 },
    // Fastify's own 503 has another shape, and a request that has arrived may as well be served.
    return503OnClosing: false,
    frameworkErrors: sendError,
    ajv: { customOptions: { coerceTypes: false } },
  });
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => {
    throw new ApiError("not_found", "There is nothing at this address.");
  });
  app.addHook("onClose", async () => {
    context.health.close();
    closing.abort(stopping());
    await database.close();
  });
  addSecurityHeaders(app);
  if (!trustProxy) warnOfProxy(app);
  const proofs = new ParProofs(database, (board) => searches.proof({ board, positions }, signal));
  prepareDeals(app, context, positions > 0 ? proofs : undefined);
  await app.register(apiRoutes, {
    prefix: "/api",
    context,
    limits: options,
    publicUrl: options.publicUrl,
  });
  await servePage(app, options.pageRoot);
  return app;
}
