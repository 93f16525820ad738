import "./ui/theme.css";
import { render } from "preact";
import { App } from "./app/app.ts";
import { FEATURES } from "./features.ts";
import { browserPlatform } from "./platform/browser.ts";
import { followAppearance } from "./shell/appearance.ts";
import { applyLanguage } from "./shell/language.ts";
import { Shell } from "./shell/shell.tsx";
import { guardDoublePresses } from "./ui/double-press.ts";

const app = new App(browserPlatform(), FEATURES);
addEventListener("error", ({ error }) => error && app.errors.report(error));
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  app.errors.report(event.reason);
});

followAppearance(app, document.documentElement);
guardDoublePresses(document);
void app.run(async () => {
  await applyLanguage(app, document.documentElement);
  render(<Shell app={app} />, document.getElementById("app") as HTMLElement);
  await app.open();
});

// The rest loads after the first game is drawn, even while a link's question is waiting.
const firstGame = new Promise((resolve) => app.gameId.subscribe((id) => id && resolve(id)));
app.errors.inBackground(async () => {
  await firstGame;
  await app.platform.afterNextFrame();
  const { loadTheRest } = await app.errors.download(() => import("./shell/load-the-rest.ts"));
  await loadTheRest(app, document.getElementById("table") as HTMLElement);
});
