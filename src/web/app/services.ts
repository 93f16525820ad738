import { Contests } from "../../game/play/contests.ts";
import { PlayerRecord } from "../../game/record/player-record.ts";
import { Progress } from "../../game/record/progress.ts";
import { Resets } from "../../game/record/resets.ts";
import type { App } from "./app.ts";
import { Attempts } from "./attempts.ts";
import { createScope } from "./context.ts";
import { Owners } from "./owners.ts";
import { Pars } from "./pars.ts";
import { Server } from "./server.ts";

/** What the features share, and the first move does without. */
export interface Services {
  readonly record: PlayerRecord;
  readonly progress: Progress;
  readonly resets: Resets;
  readonly pars: Pars;
  readonly owners: Owners;
  readonly server: Server;
  readonly contests: Contests;
  readonly attempts: Attempts;
}

/** The parts of the App and of its services that an object of a feature is given. */
export type Needs<Name extends keyof (App & Services)> = Pick<App & Services, Name>;

export const SERVICES = createScope<Services>();
export const useServices = SERVICES.use;

export function createServices(app: App): Services {
  const { platform, store, errors } = app;
  const record = new PlayerRecord(platform.databaseName, store, errors.notSaving);
  const progress = new Progress(store, platform.now);
  const resets = new Resets(record, progress, store, platform.now);
  const pars = new Pars(platform.solver, record);
  const owners = new Owners(app);
  const server = new Server(app, owners);
  const contests = new Contests(store);
  const attempts = new Attempts({ ...app, server, contests });
  errors.inBackground(() => record.storeWaiting());
  errors.inBackground(() => server.look());
  app.afterFinish(() => record.storeWaiting());
  return { record, progress, resets, pars, owners, server, contests, attempts };
}
