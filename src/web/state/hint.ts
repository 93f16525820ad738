import { pileName } from "../../game/speech.ts";
import { WinningLine } from "../../game/winning-line.ts";
import { cardLabel } from "../../rules/cards.ts";
import type { Step } from "../../rules/play.ts";
import type { Position } from "../../rules/position.ts";
import { solveInWorker } from "../solver/client.ts";
import { say } from "./messages.ts";
import { game, position, session } from "./session.ts";
import { advice, playable } from "./view.ts";

const PATIENCE_MS = 400;
const TIME_LIMIT_MS = 30_000;

let line: WinningLine | undefined;
let search: AbortController | undefined;
position.subscribe(() => search?.abort());

/** The steps of a win from here. While the player follows them, they come from the same line. */
export async function winningSteps(
  from: Position,
  signal: AbortSignal,
): Promise<readonly Step[] | "unwinnable" | "unknown"> {
  const known = line?.from(from);
  if (known) return known;
  const options = { timeLimitMs: TIME_LIMIT_MS, signal };
  // The quick search is the one that proves a dead end, and its win stands in for a short one.
  const quick = await solveInWorker(from, options);
  if (quick.status !== "solved") return quick.status;
  const short = await solveInWorker(from, { ...options, effort: "short" });
  line = new WinningLine(from, (short.status === "solved" ? short : quick).moves);
  return line.from(from) ?? [];
}

function showHint({ cards, move }: Step): void {
  session.markHinted();
  advice.value = { cards, to: move.to };
  const [first] = cards.map(cardLabel);
  const what = cards.length > 1 ? `the run from ${first}` : first;
  say(`Move ${what} ${move.to === "h" ? "" : "to "}${pileName(move.to)}.`, { lasting: true });
}

export async function hint(): Promise<void> {
  const asked = game.peek();
  if (!asked || !playable.peek() || !(await session.allowHelp("hint", asked))) return;
  search?.abort();
  search = new AbortController();
  const { signal } = search;
  const patience = setTimeout(() => {
    if (!signal.aborted) say("Still thinking…", { lasting: true });
  }, PATIENCE_MS);
  const steps = await winningSteps(position.peek() as Position, signal).catch(() => undefined);
  clearTimeout(patience);
  if (signal.aborted) return;
  if (steps === "unwinnable") {
    session.markHinted();
    const way = asked.steps.length > 0 ? " Undo a few moves and ask again." : "";
    say(`The game cannot be won from here.${way}`, { lasting: true });
  } else if (typeof steps === "object" && steps[0]) showHint(steps[0]);
  else say("No hint was found in time. The game may still be winnable.");
}
