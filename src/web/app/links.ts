// What an address does: when the page opens, and when a screen asks for the same.
import { computed } from "@preact/signals";
import { parseGameLink } from "../../game/game-link.ts";
import { InputError } from "../../rules/input.ts";
import { tidyQuery } from "../../rules/link.ts";
import { pause } from "../platform/download.ts";
import { t } from "../text/catalogue.ts";
import { describeInputError } from "../text/problems.ts";
import type { App } from "./app.ts";
import { LESSON, QUESTION } from "./routes.ts";

/** With one of these, a link asks for more than to play its deal. */
const MORE_THAN_PLAY = ["replay", "analyse", "moves", "time", "screen"];
/** A link that needs the rest of the page keeps the table empty for no longer than this. */
const EMPTY_TABLE_MS = 3000;

const namesDeal = (query: URLSearchParams): boolean => query.has("game") || query.has("board");
const needsFeatures = (query: URLSearchParams): boolean =>
  namesDeal(query) ? MORE_THAN_PLAY.some((param) => query.has(param)) : `${query}` !== "";

type Needs = Pick<App, "features" | "router" | "dealer" | "notices" | "errors">;

async function follow(app: Needs, query: URLSearchParams): Promise<boolean> {
  if (needsFeatures(query)) {
    const { screens, links } = await app.features.eventually();
    const route = screens.find((screen) => screen.route.isNamedBy(query))?.route;
    const params = route?.read(Object.fromEntries(query));
    if (route && params) {
      app.router.open(route.at(params as never));
      return false;
    }
    const link = links.find(({ param }) => query.has(param));
    if (link) return link.follow(query);
  }
  return namesDeal(query) && app.dealer.openLinked(parseGameLink(query).deal);
}

/** Does what an address with this query would. Gives whether it put a game on the table. */
export async function followLink(app: Needs, address: string): Promise<boolean> {
  try {
    return await follow(app, new URLSearchParams(address));
  } catch (error) {
    if (!(error instanceof InputError)) app.errors.report(error);
    else app.notices.warn(t("error.badLink", { cause: describeInputError(error) }));
    return false;
  }
}

function greet({ isWon, showResult, platform, settings, notices, router }: App): void {
  if (isWon.peek()) showResult();
  else if (notices.notice.peek()) return;
  else if (!platform.solver.isSupported) notices.say(t("error.oldBrowser"), { lasting: true });
  else if (!settings.current.peek().taught) {
    const run = (): void => router.open(LESSON.at({ lesson: "1" }));
    const actions = [{ label: t("lessons.offer"), run }];
    notices.say(t("game.firstVisit"), { lasting: true, actions });
  }
}

/** Puts the first game on the table: the link's, else the saved one, else a new one. */
export async function openPage(app: App): Promise<void> {
  const { router, games, game, gameId, dealer, platform } = app;
  const params = tidyQuery(platform.navigation.query());
  // The tab has taken note of it, and a reload must not undo a later choice in Settings.
  params.delete("lang");
  // After a reload nobody waits for the answer. If a link asked, it will ask again.
  if (router.isOnTop(QUESTION)) router.close();
  const query = router.stack.peek().length > 0 ? "" : `${params}`;
  games.resume();
  router.setTableAddress(query);

  const following = followLink(app, query);
  await Promise.race([following, pause(EMPTY_TABLE_MS)]);
  if (!game.peek()) await dealer.dealFirst();
  // The address keeps its link only while that game is on the table, so a reload never asks.
  const linkedId = (await following) ? gameId.peek() : undefined;
  const address = computed(() => (gameId.value === linkedId ? query : ""));
  address.subscribe((shown) => router.setTableAddress(shown));
  if (router.stack.peek().length === 0) greet(app);
}
