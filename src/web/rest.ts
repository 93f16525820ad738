// The second entry: all that the first move did not need.
import type { App } from "./app/app.ts";
import type { Features } from "./app/features.ts";
import { createFeatures, createParts } from "./create-features.tsx";
import { Download } from "./platform/download.ts";
import { keepUpToDate } from "./platform/updates.ts";
import type { PageLanguage } from "./shell/language.ts";
import { fetchCourts, paintCourt } from "./table/courts.ts";

/** A new release waits while there is anything that a reload would disturb. It reads signals. */
function isBusy({ game, mode, router, store }: App): boolean {
  const isPlaying = game.value?.begun || mode.value?.isRanked;
  return isPlaying || router.stack.value.length > 0 || store.hasUnsaved;
}

/** One at a time, to keep frames short. */
async function paintCourts({ platform }: App): Promise<void> {
  for (const portrait of await new Download(fetchCourts).eventually()) {
    await platform.afterNextFrame();
    paintCourt(document.getElementById("table") as HTMLElement, portrait);
  }
}

/**
 * Makes the features, and fetches all that they may come to need. This tab then needs no network,
 * and where there is a service worker no later one does.
 */
export function startTheRest(app: App, language: PageLanguage): Features {
  const { errors, platform } = app;
  errors.inBackground(() => platform.solver.start());
  errors.inBackground(() => paintCourts(app));
  errors.inBackground(() => language.fetchEveryLanguage());
  if (import.meta.env.PROD) errors.inBackground(() => keepUpToDate(() => isBusy(app)));
  const parts = createParts(app);
  parts.screenshots.listen(document);
  return createFeatures(app, parts);
}
