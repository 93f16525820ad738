import { batch, signal } from "@preact/signals";
import { deal, parseDealNumber } from "../../../rules/deal.ts";
import { InputError, MAX_TEXT_LENGTH, orInputError } from "../../../rules/input.ts";
import type { DealtGame } from "../../../rules/link.ts";
import { decodeText } from "../../../rules/text/decode.ts";
import { textError } from "../../../rules/text/english.ts";
import { firstRowIn, playedGame } from "../../../rules/text/played.ts";
import { readGames, type WrittenGame } from "../../../rules/text/read.ts";
import { describeInputError } from "../../text/problems.ts";
import type { Editor } from "./editor.ts";

/** UTF-16 takes two bytes for a letter. */
const MAX_FILE_BYTES = 2 * MAX_TEXT_LENGTH;

/** What is typed, pasted or opened. Whenever it can be read, its cards go on the editor's table. */
export class EditorText {
  readonly text = signal("");
  /** The field stands in place of the pack. */
  readonly isShown = signal(false);
  readonly games = signal<readonly WrittenGame[]>([]);
  /** Why the text cannot be read. */
  readonly fault = signal("");
  readonly #editor: Editor;
  readonly #inPlay: () => DealtGame;

  /** Moves that name no deal are for the game in play. */
  constructor(editor: Editor, inPlay: () => DealtGame) {
    this.#editor = editor;
    this.#inPlay = inPlay;
  }

  read(text: string): void {
    const [editor, rules] = [this.#editor, this.#editor.rules.peek()];
    this.#attempt(() => {
      this.text.value = text;
      this.games.value = [];
      if (!text.trim()) return;
      const number = orInputError(() => parseDealNumber(text));
      if (!(number instanceof InputError)) {
        return editor.showGame({ deal: number, position: deal(number, rules), moves: [] });
      }
      const games = orInputError(() => [...readGames(text, {}, rules)]);
      // A row such as 5H 4C reads as moves too, so it must fill the table's width or be nothing else.
      const isCards = games instanceof InputError && games.problem?.code === "cards_missing";
      const row = orInputError(() => firstRowIn(text));
      if (
        Array.isArray(row) &&
        (row.length === rules.columns || (isCards && row.length < rules.columns))
      ) {
        return editor.showRow(row);
      }
      if (games instanceof InputError) throw games;
      this.games.value = games;
      this.pick(0);
    });
  }

  pick(index: number): void {
    const written = this.games.peek()[index] as WrittenGame;
    this.#attempt(() => this.#editor.showGame(playedGame(written, this.#inPlay())));
  }

  async open(file: Blob): Promise<void> {
    if (file.size > MAX_FILE_BYTES)
      this.fault.value = describeInputError(textError({ code: "too_large" }));
    else this.paste(decodeText(new Uint8Array(await file.arrayBuffer())));
  }

  /** The text is shown only where it needs mending, or holds several games to choose from. */
  paste(text: string): void {
    this.read(text);
    if (this.fault.peek() || this.games.peek().length > 1) this.isShown.value = true;
  }

  /** Goes back to the pack. A fault in the text then no longer stands in the way. */
  hide(): void {
    this.isShown.value = false;
    this.fault.value = "";
  }

  #attempt(work: () => void): void {
    batch(() => {
      this.fault.value = "";
      const error = orInputError(work);
      if (error instanceof InputError) this.fault.value = describeInputError(error);
    });
  }
}
