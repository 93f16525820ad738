import { batch } from "@preact/signals";
import { isUnderWay } from "../../game/game.ts";
import { type Deal, dealName, dealtPosition, numbered } from "../../game/origin.ts";
import { plural } from "../../game/speech.ts";
import type { Move } from "../../rules/play.ts";
import { MAX_CELLS } from "../../rules/position.ts";
import { withCoach } from "../coach/load.ts";
import { confirm } from "../shell/confirm.tsx";
import { solveInWorker } from "../solver/client.ts";
import { findWinnable, takePreparedDeal } from "../solver/next-deal.ts";
import { announce, say } from "./messages.ts";
import { closeScreen } from "./screen.ts";
import { game, gameId, session } from "./session.ts";
import { settings } from "./settings.ts";
import { panel, preview } from "./view.ts";

const VERDICT_TIME_LIMIT_MS = 30_000;
let verdictSearch = new AbortController();
let isDealing = false;

/** Closes any dialog, preview and panel, so that the game in play is in view. */
export function showTable(): void {
  batch(() => {
    closeScreen();
    preview.value = undefined;
    panel.value = undefined;
  });
}

/** Asks first if dealing another game would count as a loss. */
export async function mayLeave(): Promise<boolean> {
  const current = session.inSlot("ordinary");
  if (!current || !isUnderWay(current)) return true;
  return confirm({
    title: "Leave this game?",
    text: `${dealName(current)} is not finished. Leaving it counts as a loss in your record.`,
    yes: "Leave game",
    no: "Keep playing",
  });
}

/** Deals without asking or solving. */
export function startGame(deal: Deal, moves: readonly Move[] = []): void {
  batch(() => {
    showTable();
    session.start(deal, moves);
  });
  announce(`${dealName(deal)} is dealt.`);
}

/** Says so if the solver proves that the deal on the table cannot be won. */
export async function checkWinnable(): Promise<void> {
  verdictSearch.abort();
  verdictSearch = new AbortController();
  const checked = game.peek();
  if (!checked) return;
  const options = { timeLimitMs: VERDICT_TIME_LIMIT_MS, signal: verdictSearch.signal };
  // On a position from an open Daily, the verdict would be help that came without the warning.
  const mayTell =
    checked.origin.kind === "number" || (await withCoach((coach) => !coach.isOpenDaily(checked)));
  if (!mayTell) return;
  const verdict = await solveInWorker(dealtPosition(checked), options).catch(() => undefined);
  if (verdict?.status !== "unwinnable" || gameId.peek() !== checked.id) return;
  const cells = checked.cells < MAX_CELLS ? ` with ${plural(checked.cells, "free cell")}` : "";
  say(`${dealName(checked)} cannot be won${cells}. You are welcome to try it all the same.`, {
    lasting: true,
    action: { label: "Deal another", run: () => void dealNewGame(checked.cells) },
  });
}

/** Deals a game that the player chose. False if they kept the one they had. */
export async function openDeal(deal: Deal, moves: readonly Move[] = []): Promise<boolean> {
  if (!(await mayLeave())) return false;
  startGame(deal, moves);
  void checkWinnable();
  return true;
}

/** Goes back to a deal if it is under way, and otherwise deals it. */
export function chooseDeal(deal: Deal): void {
  const resumed = session.reopen(deal) ? game.peek() : undefined;
  if (resumed && isUnderWay(resumed)) showTable();
  else void openDeal(deal);
}

/** Deals a random game that the solver has won, at the chosen level. False if none was dealt. */
export async function dealNewGame(cells: number = MAX_CELLS): Promise<boolean> {
  if (isDealing || !(await mayLeave())) return false;
  const before = game.peek();
  // A level is a matter of how many cells a deal needs, so a practice game has none.
  const level = cells === MAX_CELLS ? settings.peek().level : "any";
  isDealing = true;
  closeScreen();
  // Closing a dialog and dealing are each a frame's work on a slow device.
  await new Promise((resolve) => setTimeout(resolve));
  let number = cells === MAX_CELLS ? takePreparedDeal(level) : undefined;
  if (!number && before) say("Finding a game that can be won…");
  number ??= await findWinnable(cells, level);
  isDealing = false;
  // The player may have played on while the solver searched.
  if (game.peek()?.steps !== before?.steps && !(await mayLeave())) return false;
  if (number) startGame(numbered(number, cells));
  else say("The solver could not find a game. Choose one by its number.", { lasting: true });
  return number !== undefined;
}

export function restart(): void {
  const before = game.peek();
  if (!before) return;
  showTable();
  const takeBack = session.restart();
  if (gameId.peek() === before.id && before.steps.length > 0) {
    say("Back at the deal.", { action: { label: "Take back", run: takeBack } });
  } else announce("Back at the deal.");
}
