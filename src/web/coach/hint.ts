import { describePurpose, HORIZON, purposeOf } from "../../game/purpose.ts";
import { pileName } from "../../game/speech.ts";
import { WinningLine } from "../../game/winning-line.ts";
import { type Card, cardLabel } from "../../rules/cards.ts";
import type { Step } from "../../rules/play.ts";
import { cardsIn, isCell, type Pile, type Position } from "../../rules/position.ts";
import { solveInWorker } from "../solver/client.ts";
import { say } from "../state/messages.ts";
import { makeMove } from "../state/play.ts";
import { game, position, session } from "../state/session.ts";
import { type Advice, advice, playable } from "../state/view.ts";
import { ring } from "../table/ring.ts";
import { sayLost } from "./dead-end.ts";

const NOTICE_ROOM_PX = 90;
const PATIENCE_MS = 400;
const TIME_LIMIT_MS = 30_000;

let line: WinningLine | undefined;
/** The hint on the table. Whatever clears its marks also takes the next press back to the card. */
let shown: { readonly marks: Advice; readonly next: () => void } | undefined;
let search: { readonly controller: AbortController; presses: number } | undefined;
position.subscribe(() => {
  search?.controller.abort();
  search = undefined;
});

/** The first steps of a win from here. While the player follows them, they come from the same line. */
async function winningSteps(
  from: Position,
  signal: AbortSignal,
): Promise<readonly Step[] | "unwinnable" | "unknown"> {
  const known = line?.from(from, HORIZON);
  if (known) return known;
  const options = { effort: "short", timeLimitMs: TIME_LIMIT_MS, signal } as const;
  const verdict = await solveInWorker(from, options);
  if (verdict.status !== "solved") return verdict.status;
  line = new WinningLine(from, verdict.moves);
  return line.from(from, HORIZON) ?? "unknown";
}

function placeName(to: Pile, from: Position): string {
  if (to === "h") return "home";
  const base = cardsIn(from, to).at(-1);
  if (base !== undefined) return `onto the ${cardLabel(base)} in ${pileName(to)}`;
  return `to ${isCell(to) ? "free" : "empty"} ${pileName(to)}`;
}

/** How far a notice must rise so as not to hide a marked card at the end of a long column. */
function liftOverMarks(): number {
  const floor = (document.getElementById("table") as HTMLElement).getBoundingClientRect().bottom;
  const heights = [...document.querySelectorAll(".advised, .advised-place")].map(
    (marked) => floor - marked.getBoundingClientRect().top,
  );
  return Math.max(0, ...heights.filter((height) => height < NOTICE_ROOM_PX));
}

function offer(marks: Advice, text: string, label: string, next: () => void): void {
  shown = { marks, next };
  advice.value = marks;
  say(text, { lasting: true, lift: liftOverMarks(), action: { label, run: next } });
}

/** The card and its purpose, then the place, then the move itself. */
function showHint(from: Position, steps: readonly Step[]): void {
  const { cards, move, position: after } = steps[0] as Step;
  const what = `the ${cards.length > 1 ? "run from the " : ""}${cardLabel(cards[0] as Card)}`;
  const purpose = describePurpose(purposeOf(from, steps), after);
  session.markHinted();
  ring.value = { spot: { pile: move.from }, count: cards.length };
  offer({ cards }, `Move ${what}. It ${purpose}.`, "Where?", () =>
    offer({ cards, to: move.to }, `Move ${what} ${placeName(move.to, from)}.`, "Play it", () =>
      makeMove(move),
    ),
  );
}

function advance(): boolean {
  if (!shown || shown.marks !== advice.peek()) return false;
  shown.next();
  return true;
}

export async function hint(): Promise<void> {
  const asked = game.peek();
  if (!asked || !playable.peek() || advance()) return;
  if (search) {
    search.presses++;
    return;
  }
  const from = position.peek() as Position;
  const mine = { controller: new AbortController(), presses: 1 };
  const { signal } = mine.controller;
  search = mine;
  const isAllowed = await session.allowHelp("hint", asked);
  let wasSlow = false;
  const patience = setTimeout(() => {
    wasSlow = true;
    if (!signal.aborted) say("Still thinking…", { lasting: true });
  }, PATIENCE_MS);
  const steps = isAllowed ? await winningSteps(from, signal).catch(() => undefined) : undefined;
  clearTimeout(patience);
  if (search === mine) search = undefined;
  if (!steps || signal.aborted || !playable.peek()) return;
  if (steps === "unwinnable") sayLost();
  else if (steps === "unknown") say("No hint was found in time. The game may still be winnable.");
  else {
    showHint(from, steps);
    // Quick presses all count, but impatient ones must not play a move unseen.
    for (let press = 1; !wasSlow && press < Math.min(mine.presses, 3); press++) advance();
  }
}
