// What the ordinary game does and says of its own accord, and a friend's result to beat.
import { effect } from "@preact/signals";
import { asLinked, parseGameLink } from "../../../game/game-link.ts";
import { dealtPosition } from "../../../game/origin.ts";
import { type Challenge, type Game, hasWon } from "../../../game/play/game.ts";
import { compareScores } from "../../../game/record/finished.ts";
import { isStandard, STANDARD_RULES } from "../../../rules/variants.ts";
import { CHOOSE, RESULT, VIEWER, viewingOf } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { dealName, scoreInWords } from "../../text/deals.ts";

/** Has the next New game solved before it is asked for. */
export function keepDealReady(app: Needs<"deals" | "settings" | "platform" | "errors">): void {
  const { deals, settings, platform, errors } = app;
  const searching = new Set<string>();
  effect(() => {
    const { level } = settings.current.value;
    const prepared = deals.prepared(level);
    if (prepared.value || platform.isHidden.value || searching.has(level)) return;
    searching.add(level);
    errors.inBackground(async () => {
      const number = await deals.search(STANDARD_RULES, level);
      searching.delete(level);
      prepared.value = number;
    });
  });
}

/** Names the level of each new game and offers the others, unless there is something else to say. */
export function tellLevels(
  app: Needs<"dealer" | "platform" | "playable" | "notices" | "router" | "errors">,
): void {
  const { dealer, platform, playable, notices, router, errors } = app;
  const tell = async (dealt: Game): Promise<void> => {
    const level = await platform.solver.foreground.run("rate", [dealtPosition(dealt)]);
    if (!level || playable.peek() !== dealt.start || notices.notice.peek()) return;
    const action = { label: t("command.levels"), run: () => router.open(CHOOSE.at({})) };
    notices.say(t("level.ofDeal", { deal: dealName(dealt), level }), { actions: [action] });
  };
  dealer.lastRandom.subscribe((dealt) => {
    if (dealt && isStandard(dealt.rules)) errors.inBackground(() => tell(dealt));
  });
}

export function tellLosses({
  games,
  router,
  notices,
}: Needs<"games" | "router" | "notices">): void {
  games.onFinish((left, { isRecorded }) => {
    if (left.won || !isRecorded || left.moveCount === 0) return;
    const run = (): void => router.open(VIEWER.at(viewingOf(left, "review")));
    const text = t("leave.counted", { deal: dealName(left) });
    // The game that takes its place would clear the notice.
    queueMicrotask(() => notices.say(text, { actions: [{ label: t("leave.review"), run }] }));
  });
}

const isSame = (a: Challenge, b: Challenge | undefined): boolean =>
  b !== undefined && compareScores(asLinked(a), asLinked(b)) === 0;

/** Follows a link that holds a result. The winner's own link shows their win. */
export async function followChallenge(
  {
    games,
    dealer,
    record,
    router,
    notices,
  }: Needs<"games" | "dealer" | "record" | "router" | "notices">,
  query: URLSearchParams,
): Promise<boolean> {
  const { deal, challenge } = parseGameLink(query);
  const ownWin = challenge && (await record.winsOn(deal)).find((win) => isSame(win, challenge));
  if (ownWin) {
    router.open(RESULT.at({ id: ownWin.id }));
    return false;
  }
  if (!(await dealer.openLinked(deal))) return false;
  const opened = games.current.peek();
  if (!challenge || !opened || isSame(challenge, opened.challenge)) return true;
  if (hasWon(opened)) games.restart();
  games.change(games.id.peek() as string, (shown) => ({ ...shown, challenge }));
  const facts = { score: scoreInWords(challenge), hinted: challenge.hinted === true };
  notices.say(t("game.challenge", facts), { lasting: true });
  return true;
}
