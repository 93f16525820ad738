import { describePile, describeTopRow } from "../../game/speech.ts";
import type { Position } from "../../rules/position.ts";
import { COMMANDS } from "../shell/commands.ts";
import { announce, hush } from "../state/messages.ts";
import { redo, refuse, undo } from "../state/play.ts";
import { screen } from "../state/screen.ts";
import { position } from "../state/session.ts";
import { settings } from "../state/settings.ts";
import { advice, playable } from "../state/view.ts";
import { gripOf, held, putBack, putDown, select, sendToBest } from "./hand.ts";
import { type Direction, describeRing, movedRing, ring, ringCards, ringShown } from "./ring.ts";
import { endsTypedMove, stopTyping, typeKey } from "./typing.ts";

const ARROWS: Readonly<Record<string, Direction>> = {
  arrowleft: "left",
  arrowright: "right",
  arrowup: "up",
  arrowdown: "down",
};

function moveRing(now: Position, direction: Direction): void {
  const options = { leftHanded: settings.peek().leftHanded, climbs: !held.peek() };
  ring.value = movedRing(now, ring.peek(), direction, options);
  announce(describeRing(now, ring.peek()));
}

function act(now: Position, key: "enter" | " "): void {
  const { spot } = ring.peek();
  const [card] = ringCards(now, ring.peek());
  const grip = card === undefined ? undefined : gripOf(card);
  const holding = held.peek();
  if (holding && key === "enter" && holding.from === spot.pile) sendToBest(holding);
  else if (holding) putDown(spot.pile);
  else if (grip) (key === "enter" ? sendToBest : select)(grip);
  else
    refuse(card === undefined ? "There is no card here." : "A card leaves home only through Undo.");
}

/** The keys that play. True if the key was one of them. */
function playKey(now: Position, key: string, onControl: boolean): boolean {
  const direction = ARROWS[key];
  if (key.length === 1 && key !== " ") {
    if (!settings.peek().letterKeys) return false;
    if (typeKey(key)) return true;
    if (key === "r") announce(describePile(now, ring.peek().spot.pile));
    if (key === "t") announce(describeTopRow(now));
    return key === "r" || key === "t";
  }
  const endsWord = endsTypedMove();
  stopTyping();
  if (direction) moveRing(now, direction);
  else if (onControl || (key !== "enter" && key !== " ")) return false;
  else if (!endsWord) act(now, key);
  return true;
}

function onKey(event: KeyboardEvent, table: HTMLElement): void {
  const target = event.target as HTMLElement;
  const key = event.key.toLowerCase();
  if (screen.peek() || event.defaultPrevented || event.altKey || key === "shift") return;
  if (target.matches("input, textarea, select")) return;
  const now = playable.peek() ? position.peek() : undefined;
  const repeatsMove = event.repeat && !ARROWS[key];

  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    stopTyping();
    (key === "y" || event.shiftKey ? redo : undo)();
  } else if (key === "escape") {
    stopTyping();
    putBack();
    hush();
    if (now) advice.value = undefined;
  } else if (repeatsMove && key !== "u") return;
  else if (now && playKey(now, key, target.matches("button, a"))) {
    ringShown.value = true;
    table.focus();
  } else {
    const command = COMMANDS.find((candidate) => candidate.key === key);
    if (!command || !settings.peek().letterKeys) return;
    command.run();
  }
  event.preventDefault();
}

export function listenToKeys(table: HTMLElement): void {
  document.addEventListener("keydown", (event) => onKey(event, table));
  document.addEventListener("pointerdown", () => {
    ringShown.value = false;
    stopTyping();
  });
  table.addEventListener("keyup", ({ key }) => {
    if (key === "Tab") ringShown.value = true;
  });
  position.subscribe(() => {
    ring.value = { ...ring.peek(), count: 1 };
  });
}
