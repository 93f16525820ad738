import { describeCard, describePile } from "../../game/speech.ts";
import { type Card, cardOf, parseRank, parseSuit } from "../../rules/cards.ts";
import { parseMove } from "../../rules/notation.ts";
import { type Move, play } from "../../rules/play.ts";
import { cardsIn, type Position, pileOf, type Source, sources } from "../../rules/position.ts";
import { announce, say } from "../state/messages.ts";
import { makeMove, refuse } from "../state/play.ts";
import { position, session } from "../state/session.ts";
import { advice } from "../state/view.ts";
import { held, putBack } from "./hand.ts";
import { ring } from "./ring.ts";

/** The keys so far of a typed move such as `26v4`, or of a search such as `fqh`. */
let typed = "";
/** Where the last typed move was made, in case a count follows it. */
let made: { readonly before: Position; readonly after: Position } | undefined;

export function stopTyping(): void {
  typed = "";
}

/** True right after a whole move, where Space or Enter only ends the word. */
export const endsTypedMove = (): boolean => parseMove(typed) !== undefined;

function beginMove(now: Position, from: Source): void {
  typed = from;
  ring.value = { spot: { pile: from }, count: 1 };
  const cards = cardsIn(now, from).slice(-1);
  held.value = cards.length > 0 ? { from, cards } : undefined;
  announce(describePile(now, from));
}

function finishMove(now: Position, move: Move): void {
  if (move.from === move.to) {
    putBack();
    return;
  }
  held.value = undefined;
  const step = makeMove(move);
  made = step.ok ? { before: now, after: step.position } : undefined;
  if (step.ok && move.to !== "h") ring.value = { spot: { pile: move.to }, count: 1 };
}

/** `26` has already moved one card, so `26v4` takes that back and moves four. */
function recount(now: Position, move: Move): void {
  if (made?.after !== now) {
    finishMove(now, move);
    return;
  }
  const { before } = made;
  const step = play(before, move);
  session.undo();
  if (step.ok) finishMove(before, move);
  else refuse(step.reason);
}

function find(now: Position, card: Card): void {
  const pile = pileOf(now, card);
  if (pile !== "h") ring.value = { spot: { pile }, count: 1 };
  advice.value = { cards: [card] };
  say(`${describeCard(now, card)}.`);
}

function typeSearch(now: Position, key: string): void {
  // Both `t` and `10` name a ten.
  const rank = parseRank(typed.slice(1));
  const suit = parseSuit(key);
  if (parseRank(typed.slice(1) + key)) {
    typed += key;
    return;
  }
  typed = "";
  if (rank && suit !== undefined) find(now, cardOf(rank, suit));
  else say("To find a card, press F, its rank and its suit: F Q H for the queen of hearts.");
}

/** Takes a lower-case key. False if it is no part of a move or a search. */
export function typeKey(key: string): boolean {
  const now = position.peek();
  if (!now) return false;
  if (typed.length === 1 && typed !== "f" && !held.peek() && cardsIn(now, typed as Source).length) {
    // A pointer or another tab has put the card down meanwhile.
    typed = "";
  }
  const move = parseMove(typed + key);
  if (typed.startsWith("f")) typeSearch(now, key);
  else if (move) {
    (move.count ? recount : finishMove)(now, move);
    typed += key;
  } else if (key === "v" && typed.length === 2) typed += key;
  else if (sources(now).includes(key as Source)) beginMove(now, key as Source);
  else if (key === "f") {
    typed = key;
    say("Find a card: type its rank, then its suit.");
  } else {
    typed = "";
    return false;
  }
  return true;
}
