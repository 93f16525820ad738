import { pileName } from "../../game/speech.ts";
import { WinningLine } from "../../game/winning-line.ts";
import { cardLabel } from "../../rules/cards.ts";
import type { Step } from "../../rules/play.ts";
import { cardsIn, isCell, type Pile, type Position } from "../../rules/position.ts";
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
  const verdict = await solveInWorker(from, {
    effort: "short",
    timeLimitMs: TIME_LIMIT_MS,
    signal,
  });
  if (verdict.status !== "solved") return verdict.status;
  line = new WinningLine(from, verdict.moves);
  return line.from(from) ?? [];
}

function placeName(to: Pile, from: Position): string {
  if (to === "h") return "home";
  const base = cardsIn(from, to).at(-1);
  if (base !== undefined) return `onto ${cardLabel(base)} in ${pileName(to)}`;
  return `to ${isCell(to) ? "free" : "empty"} ${pileName(to)}`;
}

function showHint({ cards, move }: Step, from: Position): void {
  session.markHinted();
  advice.value = { cards, to: move.to };
  const [first] = cards.map(cardLabel);
  const what = cards.length > 1 ? `the run from ${first}` : first;
  say(`Move ${what} ${placeName(move.to, from)}.`, { lasting: true });
}

export async function hint(): Promise<void> {
  const asked = game.peek();
  if (!asked || !playable.peek() || !(await session.allowHelp("hint", asked))) return;
  const from = position.peek();
  if (!from || game.peek()?.id !== asked.id) return;
  search?.abort();
  search = new AbortController();
  const { signal } = search;
  const patience = setTimeout(() => {
    if (!signal.aborted) say("Still thinking…", { lasting: true });
  }, PATIENCE_MS);
  const steps = await winningSteps(from, signal).catch(() => undefined);
  clearTimeout(patience);
  if (signal.aborted) return;
  if (steps === "unwinnable") {
    session.markHinted();
    const way = asked.steps.length > 0 ? " Undo a few moves and ask again." : "";
    say(`The game cannot be won from here.${way}`, { lasting: true });
  } else if (typeof steps === "object" && steps[0]) showHint(steps[0], from);
  else say("No hint was found in time. The game may still be winnable.");
}
