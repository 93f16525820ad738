// The first entry: all that the first move needs. rest.ts is the other.
import "./ui/theme.css";
import { h, render } from "preact";
import { type App, createApp } from "./app/app.ts";
import { APP } from "./app/context.ts";
import type { Features } from "./app/features.ts";
import { openPage } from "./app/links.ts";
import { browserPlatform } from "./platform/browser.ts";
import { importEntry } from "./platform/entries.ts";
import { followAppearance } from "./shell/appearance.ts";
import { PageLanguage } from "./shell/language.ts";
import { Shell } from "./shell/shell.tsx";
import { guardDoublePresses } from "./ui/double-press.ts";

/** The rest of the page needs all the words of its language. */
async function fetchFeatures(query: string): Promise<(app: App) => Features> {
  const rest = importEntry<typeof import("./rest.ts")>("rest", query);
  const [{ startTheRest }] = await Promise.all([rest, language.useAllWords()]);
  return (started) => startTheRest(started, language);
}

const app = createApp(browserPlatform(), fetchFeatures);
const language = new PageLanguage(app, document.documentElement);
addEventListener("error", ({ error }) => error && app.errors.report(error));
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  app.errors.report(event.reason);
});
followAppearance(app, document.documentElement);
guardDoublePresses(document);

void app.run(async () => {
  await language.useFirstWords();
  render(h(APP.around(app, Shell), {}), document.getElementById("app") as HTMLElement);
  await openPage(app);
});

// The rest loads once the first game is drawn, even while a link's question is waiting.
void new Promise((resolve) => app.gameId.subscribe((id) => id && resolve(id)))
  .then(app.platform.afterNextFrame)
  .then(() => app.features.eventually());
