// What a board remembers: the lines tried on its deal, and for a reload, where this tab stood.
import * as v from "valibot";
import { formatLine, parseLine, type Tree, withLine } from "../../../game/analysis/tree.ts";
import { storeTriedLines, triedLinesOf } from "../../../game/analysis/tried-lines.ts";
import { dealKey } from "../../../game/origin.ts";
import { Format } from "../../../game/storage/format.ts";
import { Count } from "../../../game/storage/schemas.ts";
import type { Store } from "../../../game/storage/store.ts";
import type { Viewing } from "../../app/routes.ts";

const PLACE_KEY = "board-place";
const PlaceSchema = v.object({
  /** The deal, the game's moves and how they were opened. */
  board: v.string(),
  line: v.string(),
  at: Count,
  isSolving: v.boolean(),
  /** How long the board has been open. */
  spentMs: Count,
});
const PLACE = new Format(PlaceSchema);
type Place = v.InferOutput<typeof PlaceSchema>;

export class BoardMemory {
  /** Set if the board was open when the page was left. */
  readonly place: Place | undefined;
  readonly #shared: Store;
  readonly #tab: Store;
  readonly #deal: string;
  readonly #board: string;
  #stored: Tree["tried"] = [];

  constructor(shared: Store, tab: Store, { deal, moves, view, link }: Viewing) {
    this.#shared = shared;
    this.#tab = tab;
    this.#deal = dealKey(deal);
    this.#board = [this.#deal, moves, view, link].join();
    const place = PLACE.load(tab, PLACE_KEY);
    this.place = place?.board === this.#board ? place : undefined;
  }

  /** The tree with the lines of earlier visits. The solver's are help, so they come only with it. */
  recalled(tree: Tree, isSolving: boolean): Tree {
    const lines = triedLinesOf(this.#shared, this.#deal)
      .map((text) => parseLine(tree.start, text))
      .filter((line) => isSolving || !line.some(({ isGiven }) => isGiven));
    const whole = lines.reduce((grown, line) => withLine(grown, line, 0), tree);
    this.#stored = whole.tried;
    return withLine({ ...whole, line: whole.game }, tree.line, tree.at);
  }

  keep({ tried, line, at }: Tree, state: Pick<Place, "isSolving" | "spentMs">): void {
    if (tried !== this.#stored && tried.length + this.#stored.length > 0) {
      const [before, after] = [this.#stored.map(formatLine), tried.map(formatLine)];
      storeTriedLines(this.#shared, this.#deal, before, after);
      this.#stored = tried;
    }
    PLACE.save(this.#tab, PLACE_KEY, { board: this.#board, line: formatLine(line), at, ...state });
  }

  forgetPlace(): void {
    this.#tab.remove(PLACE_KEY);
  }
}
