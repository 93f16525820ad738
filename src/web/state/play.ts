import { describeStep, runName } from "../../game/speech.ts";
import type { Move, Refusal, Step } from "../../rules/play.ts";
import { playSound } from "../table/sounds.ts";
import { announce, say } from "./messages.ts";
import { game, session } from "./session.ts";
import { changeSettings, settings } from "./settings.ts";
import { playable } from "./view.ts";

export function refuse(reason: string): void {
  say(reason);
  playSound("refusal");
}

/** Drags, taps, keys and hints all come through here. */
export function makeMove(move: Move): Step | Refusal {
  if (!playable.peek()) return { ok: false, code: "pile", reason: "No game is in play." };
  const step = session.move(move);
  if (!step.ok) {
    refuse(step.reason);
    return step;
  }
  announce(describeStep(step));
  playSound(step.move.to === "h" || step.automatic.length > 0 ? "home" : "move");
  if (!settings.peek().taught) changeSettings({ taught: true });
  return step;
}

export function undo(): void {
  const step = playable.peek() ? session.undo() : undefined;
  announce(step ? `Took back ${runName(step.cards)}.` : "There is nothing to undo.");
  if (step) playSound("move");
}

export function redo(): void {
  const move = game.peek()?.undone[0];
  if (move) makeMove(move);
  else announce("There is nothing to redo.");
}
