import { batch } from "@preact/signals";
import { type Card, cardOf, parseRank, parseSuit } from "../../rules/cards.ts";
import { parseMove } from "../../rules/notation.ts";
import { type Move, play } from "../../rules/play.ts";
import { cardsIn, type Position, pileOf, type Source, sources } from "../../rules/position.ts";
import { describeCard, describePile } from "../text/cards.ts";
import { t } from "../text/catalogue.ts";
import { describeProblem } from "../text/problems.ts";
import type { Hand } from "./hand.ts";
import type { TableState } from "./state.ts";

const FIND_KEY = "f";
/** A key that names a pile in some game, though perhaps not in this one. */
const LOOKS_LIKE_PILE = /^[\da-d]$/;

/** Moves typed in notation, such as `26v4`, and searches, such as `fqh`. */
export class Typing {
  readonly #state: TableState;
  readonly #hand: Hand;
  /** The keys so far of a move, or of a search without its first. */
  #typed = "";
  #isSearching = false;
  /** Where the last typed move was made, in case a count follows it. */
  #made: { readonly before: Position; readonly after: Position | undefined } | undefined;

  constructor(state: TableState, hand: Hand) {
    this.#state = state;
    this.#hand = hand;
  }

  /** After a source a space only sets the two halves apart, as in `1 h`. */
  get awaitsDestination(): boolean {
    return !this.#isSearching && this.#typed.length === 1;
  }

  /** Right after a whole move, Space or Enter only ends the word. */
  get hasWholeMove(): boolean {
    return parseMove(this.#typed) !== undefined;
  }

  stop(): void {
    this.#typed = "";
    this.#isSearching = false;
  }

  /** Takes a lower-case key. False if it is no part of a move or a search. */
  type(position: Position, key: string): boolean {
    if (this.#isSearching) this.#search(position, key);
    else if (this.#continues(position, key)) this.#typed += key;
    else if (sources(position).includes(key as Source)) this.#begin(position, key as Source);
    else if (LOOKS_LIKE_PILE.test(key)) {
      this.#typed = key;
      this.#state.events.onRefusal(describeProblem({ code: "no_such_pile", pile: key }));
    } else {
      this.stop();
      this.#isSearching = key === FIND_KEY;
      if (this.#isSearching) this.#state.events.onSay(t("table.find"));
      return this.#isSearching;
    }
    return true;
  }

  /** Acts on a key that goes on with the move being typed. False if the key does not. */
  #continues(position: Position, key: string): boolean {
    const typed = this.#typed;
    if (this.awaitsDestination) {
      const isSource = sources(position).includes(typed as Source);
      // The source was refused already. Its `h` must not be taken for a call for a hint.
      if (!isSource) return key === "h" || LOOKS_LIKE_PILE.test(key);
      // A pointer or another tab has put the card down meanwhile.
      const isDropped = !this.#state.held.peek() && cardsIn(position, typed as Source).length > 0;
      if (isDropped) return false;
    }
    const move = parseMove(typed + key);
    if (move?.count) this.#recount(position, move);
    else if (move) this.#finish(position, move);
    return move !== undefined || (key === "v" && typed.length === 2);
  }

  #begin(position: Position, from: Source): void {
    const { ring, held, events } = this.#state;
    const cards = cardsIn(position, from).slice(-1);
    this.#typed = from;
    ring.value = { place: { pile: from }, count: 1 };
    held.value = cards.length > 0 ? { from, cards } : undefined;
    events.onAnnounce(describePile(position, from));
  }

  #finish(before: Position, move: Move): void {
    const { ring, held, events, playable } = this.#state;
    if (move.from === move.to) {
      this.#hand.putBack();
      return;
    }
    held.value = undefined;
    const isMade = events.onMove(move);
    this.#made = isMade ? { before, after: playable.peek() } : undefined;
    if (isMade && move.to !== "h") ring.value = { place: { pile: move.to }, count: 1 };
  }

  /** `26` has already moved one card, so `26v4` takes that back and moves four. */
  #recount(position: Position, move: Move): void {
    if (this.#made?.after !== position) {
      this.#finish(position, move);
      return;
    }
    const { before } = this.#made;
    const step = play(before, move);
    batch(() => {
      this.#state.events.onTakeBack();
      if (step.ok) this.#finish(before, move);
    });
    if (!step.ok) this.#state.events.onRefusal(describeProblem(step.problem));
  }

  #search(position: Position, key: string): void {
    // Both `t` and `10` name a ten.
    if (parseRank(this.#typed + key)) {
      this.#typed += key;
      return;
    }
    const [rank, suit] = [parseRank(this.#typed), parseSuit(key)];
    this.stop();
    if (rank && suit !== undefined) this.#find(position, cardOf(rank, suit));
    else this.#state.events.onSay(t("table.findHow"));
  }

  #find(position: Position, card: Card): void {
    const { ring, found, events } = this.#state;
    const pile = pileOf(position, card);
    if (pile !== "h") ring.value = { place: { pile }, count: 1 };
    found.value = [card];
    events.onSay(`${describeCard(position, card)}.`);
  }
}
