import { batch, computed, type Signal, signal } from "@preact/signals";
import {
  emptySetup,
  nextDealtSpot,
  packOf,
  positionOfSetup,
  SETUP,
  type Setup,
  type Spot,
  setupOf,
  spotOf,
  tellingCards,
  underRules,
  withCard,
  without,
  withSwap,
} from "../../../game/analysis/setup.ts";
import { dealOfPlayed } from "../../../game/game-link.ts";
import { type Deal, imported } from "../../../game/origin.ts";
import type { Store } from "../../../game/storage/store.ts";
import { type Card, DECK } from "../../../rules/cards.ts";
import { deal } from "../../../rules/deal.ts";
import { dealsStartingWith } from "../../../rules/identify.ts";
import type { PlayedGame } from "../../../rules/link.ts";
import type { Move } from "../../../rules/play.ts";
import { cellNames, columnNames, isColumn, pileOf, rulesOf } from "../../../rules/position.ts";
import type { Rules } from "../../../rules/variants.ts";

const KEY = "setup";

/** A fresh deal is entered in `rows`, and a game under way in `columns`. */
export type Order = "rows" | "columns";

interface State {
  readonly setup: Setup;
  /** Where the next card goes, if the player has pointed at a place. */
  readonly pointed?: Spot | undefined;
  /** The game that a text gave, for as long as the cards are its deal. */
  readonly game?: PlayedGame | undefined;
}

export const forgetSetup = (tab: Store): void => tab.remove(KEY);

/** A position that is being entered. It lasts through a reload, and every change can be undone. */
export class Editor {
  readonly #states: Signal<readonly State[]>;
  readonly #state = computed(() => this.#states.value.at(-1) as State);
  readonly #tab: Store;
  readonly order = signal<Order>("rows");
  /** The card on the table that the next tap will replace, swap or move. */
  readonly selected = signal<Card | undefined>(undefined);
  readonly setup = computed(() => this.#state.value.setup);
  readonly rules = computed(() => rulesOf(this.setup.value));
  readonly pack = computed(() => packOf(this.setup.value));
  readonly canUndo = computed(() => this.#states.value.length > 1);
  /** Where the next card from the pack goes. */
  readonly cursor = computed((): Spot => {
    const { setup, pointed } = this.#state.value;
    if (pointed) return pointed;
    return this.order.value === "rows" ? nextDealtSpot(setup) : { pile: lastStarted(setup) };
  });
  /** Set once every card has a place and none is in doubt. A fresh deal gets its number. */
  readonly entered = computed((): { deal: Deal; moves: readonly Move[] } | undefined => {
    const [setup, game] = [this.setup.value, this.game.value];
    const position = setup.doubtful.length === 0 ? positionOfSetup(setup) : undefined;
    if (game) return { deal: dealOfPlayed(game), moves: game.moves };
    return position && { deal: imported(position), moves: [] };
  });
  /** The game that a text or a first row gave. */
  readonly game = computed(() => this.#state.value.game);

  constructor(tab: Store, rules: Rules) {
    this.#tab = tab;
    this.#states = signal([{ setup: SETUP.load(tab, KEY) ?? emptySetup(rules) }]);
    const lengths = this.setup.peek().columns.map((cards) => cards.length);
    if (Math.max(...lengths) > Math.min(...lengths) + 1) this.order.value = "columns";
  }

  /** Puts other cards on the table, such as those of a picture. */
  show(setup: Setup): void {
    this.#push({ setup });
  }

  showGame(game: PlayedGame): void {
    this.#push({ setup: setupOf(game.position), game });
  }

  /** Starts afresh with a first row, which may tell the whole deal. */
  showRow(cards: readonly Card[]): void {
    const dealOn = (setup: Setup, card: Card): Setup => withCard(setup, card, nextDealtSpot(setup));
    this.order.value = "rows";
    this.#pushDealt(cards.reduce(dealOn, emptySetup(this.rules.peek())));
  }

  clear(): void {
    this.show(emptySetup(this.rules.peek()));
  }

  /** A numbered deal stays that number, which another game deals in another way. */
  setRules(rules: Rules): void {
    const origin = this.entered.peek()?.deal.origin;
    if (origin?.kind !== "number") this.show(underRules(this.setup.peek(), rules));
    else this.showGame({ deal: origin.number, position: deal(origin.number, rules), moves: [] });
  }

  setOrder(order: Order): void {
    this.order.value = order;
    this.#point(undefined);
  }

  /** A card of the pack goes to the cursor, or in place of the selected card. */
  take(card: Card): void {
    const [{ setup }, selected, cursor] = [
      this.#state.peek(),
      this.selected.peek(),
      this.cursor.peek(),
    ];
    if (!this.pack.peek().includes(card)) return;
    if (selected !== undefined) {
      this.#swap(selected, card);
    } else if (this.order.peek() === "rows") this.#pushDealt(withCard(setup, card, cursor));
    else {
      const next = withCard(setup, card, cursor);
      this.#push({ setup: next, pointed: spotAfter(next, cursor) });
    }
  }

  /** A card on the table is selected, or changes places with the one that was. */
  touchCard(card: Card): void {
    const selected = this.selected.peek();
    if (selected === undefined || selected === card) {
      this.selected.value = selected === card ? undefined : card;
    } else this.#swap(selected, card);
  }

  /** The selected card moves to the place. With none, the next cards will go there. */
  touchSpot(spot: Spot): void {
    const [setup, selected] = [this.setup.peek(), this.selected.peek()];
    if (selected === undefined) this.#point(spot);
    else this.show(withCard(setup, selected, spot));
  }

  nextColumn(): void {
    const [names, { pile }] = [columnNames(this.setup.peek()), this.cursor.peek()];
    const index = isColumn(pile) ? names.indexOf(pile) : -1;
    this.#point({ pile: names[index + 1] ?? (this.setup.peek().cells.length > 0 ? "a" : "1") });
  }

  /** The next card goes where this one is, which moves down. */
  insertAt(card: Card): void {
    this.#point(spotOf(this.setup.peek(), card));
  }

  /** Puts a card back in the pack. The next one takes its place. */
  remove(card: Card): void {
    const setup = this.setup.peek();
    const pointed = pileOf(setup, card) === "h" ? undefined : spotOf(setup, card);
    this.#push({ setup: without(setup, [card]), pointed });
  }

  /** The player vouches for these cards. */
  confirm(cards: readonly Card[]): void {
    const setup = this.setup.peek();
    this.show({ ...setup, doubtful: setup.doubtful.filter((card) => !cards.includes(card)) });
  }

  undo(): void {
    if (this.canUndo.peek()) this.#set(this.#states.peek().slice(0, -1));
  }

  /** Cards that were only half entered wait for the next time. */
  close(): void {
    if (this.pack.peek().length % DECK.length === 0) forgetSetup(this.#tab);
  }

  #swap(first: Card, second: Card): void {
    const { setup, pointed } = this.#state.peek();
    const swapped = withSwap(setup, first, second);
    if (this.order.peek() === "rows" && !pointed) this.#pushDealt(swapped);
    else this.#push({ setup: swapped, pointed });
  }

  /** The eighth card may tell the deal. Undo then goes back to those eight. */
  #pushDealt(setup: Setup): void {
    this.#push({ setup });
    const cards = tellingCards(setup);
    const [number] = cards ? dealsStartingWith(cards) : [];
    if (number) this.showGame({ deal: number, position: deal(number, rulesOf(setup)), moves: [] });
  }

  #point(pointed: Spot | undefined): void {
    this.#set([...this.#states.peek().slice(0, -1), { ...this.#state.peek(), pointed }]);
  }

  #push(state: State): void {
    this.#set([...this.#states.peek(), state]);
  }

  #set(states: readonly State[]): void {
    batch(() => {
      this.#states.value = states;
      this.selected.value = undefined;
    });
    SETUP.save(this.#tab, KEY, this.setup.peek());
  }
}

function lastStarted(setup: Setup): Spot["pile"] {
  return columnNames(setup).findLast((_, at) => setup.columns[at]?.length) ?? "1";
}

/** A column and home take card after card, and a cell passes on to the next that is empty. */
function spotAfter(setup: Setup, { pile, depth }: Spot): Spot {
  if (isColumn(pile)) return { pile, depth: depth === undefined ? undefined : depth + 1 };
  const cell =
    pile === "h"
      ? undefined
      : cellNames(setup).find((name, at) => name > pile && setup.cells[at] === null);
  return { pile: cell ?? "h" };
}
