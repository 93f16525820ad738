// What the shell's commands load on demand, and what the coach does unasked.
import { type Game, hasWon, movesMade, positionOf } from "../../game/game.ts";
import { dealName, dealtPosition } from "../../game/origin.ts";
import { parseMoves } from "../../rules/notation.ts";
import { MAX_CELLS } from "../../rules/position.ts";
import { rateInWorker } from "../solver/client.ts";
import { message, say } from "../state/messages.ts";
import { openScreen } from "../state/screen.ts";
import { game, position, session } from "../state/session.ts";
import { playable } from "../state/view.ts";
import { showResult } from "../table/celebration.ts";
import { openReview, reviewGame } from "./open-replay.ts";
import { keepPar } from "./par.ts";
import { openCopy } from "./screens/copy.tsx";
import { keepSign } from "./sign.tsx";

export { hint } from "./hint.ts";
export { openReplayLink } from "./open-replay.ts";
export { isOpenDaily } from "./permission.ts";

export function reviewGameInPlay(): Promise<boolean> | undefined {
  const now = game.peek();
  if (now?.steps.length) return reviewGame(now, hasWon(now) ? showResult : undefined);
  say("Make a move first: there is nothing to review yet.");
  return undefined;
}

export function copyGameInPlay(): Promise<void> {
  const now = game.peek() as Game;
  return openCopy({ deal: now, moves: movesMade(now) }, positionOf(now));
}

/** Names the level of a new game and offers the others, unless there is something else to say. */
export async function tellLevel(): Promise<void> {
  const [dealt, start] = [game.peek() as Game, position.peek()];
  const level = dealt.cells === MAX_CELLS && (await rateInWorker(dealtPosition(dealt)));
  if (!level || position.peek() !== start || message.peek() || !playable.peek()) return;
  const run = (): Promise<void> => openScreen(import("./screens/levels.tsx"));
  say(`${dealName(dealt)} is ${level}.`, { action: { label: "Difficulty", run } });
}

export function startCoach(): void {
  keepPar();
  keepSign();
  session.onFinish((left) => {
    if (left.won || left.moveCount === 0) return;
    const viewing = {
      deal: left,
      moves: parseMoves(left.moves),
      times: left.times,
      ownId: left.id,
    };
    const action = { label: "Review it", run: () => openReview(viewing) };
    // The game that takes its place would clear the message.
    queueMicrotask(() => say(`${dealName(left)} counts as a loss.`, { action }));
  });
}
