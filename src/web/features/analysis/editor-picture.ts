import { batch, effect, signal, untracked } from "@preact/signals";
import { setupOf, spotOf } from "../../../game/analysis/setup.ts";
import type { Box } from "../../../pictures/pixels.ts";
import { type Card, DECK, rankOf, suitOf } from "../../../rules/cards.ts";
import { InputError } from "../../../rules/input.ts";
import { cardsIn } from "../../../rules/position.ts";
import type { PictureReader, Screenshot } from "../../platform/pictures/client.ts";
import { t } from "../../text/catalogue.ts";
import { describeInputError } from "../../text/problems.ts";
import type { Editor } from "./editor.ts";

const MAX_MEGABYTES = 50;

interface Shown extends Screenshot {
  readonly address: string;
}

/** A screenshot whose cards go on the editor's table, and which stays in view to check them by. */
export class EditorPicture {
  readonly shown = signal<Shown | undefined>(undefined);
  readonly isReading = signal(false);
  /** Why the last picture cannot be read. */
  readonly fault = signal("");
  readonly #editor: Editor;
  readonly #reader: Pick<PictureReader, "read">;
  /** The address of the picture that is being read. */
  #awaited: string | undefined;

  constructor(editor: Editor, reader: Pick<PictureReader, "read">) {
    this.#editor = editor;
    this.#reader = reader;
    // A fault is told until the player goes on. The picture goes when other cards take the table.
    effect(() => {
      const [isEmpty, game] = [editor.pack.value.length === DECK.length, editor.game.value];
      void editor.selected.value;
      untracked(() => {
        this.fault.value = "";
        if (this.shown.value && (isEmpty || game)) this.close();
      });
    });
  }

  /** One that cannot be read leaves the table, and the picture before it, as they were. */
  async open(file: Blob): Promise<void> {
    const address = URL.createObjectURL(file);
    this.#await(address);
    try {
      if (file.size > MAX_MEGABYTES * 1e6)
        throw new InputError(t("picture.tooHeavy", { most: MAX_MEGABYTES }));
      const screenshot = await this.#reader.read(address);
      if (this.#awaited === address) this.#show({ ...screenshot, address });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (this.#awaited === address) this.fault.value = describeInputError(error);
    } finally {
      if (this.#awaited === address) this.isReading.value = false;
      if (this.shown.peek()?.address !== address) URL.revokeObjectURL(address);
    }
  }

  /** Also calls off a reading. */
  close(): void {
    const shown = this.shown.peek();
    if (shown) URL.revokeObjectURL(shown.address);
    this.shown.value = undefined;
    this.#await(undefined);
  }

  /** Where the picture shows the place in which a card now lies. It reads signals. */
  boxOf(card: Card): Box | undefined {
    const shown = this.shown.value;
    const { pile, depth = 0 } = spotOf(this.#editor.setup.value, card);
    if (!shown || pile === "h") return shown?.boxes.get(card);
    const read = cardsIn(shown.position, pile)[depth];
    return read === undefined ? undefined : shown.boxes.get(read);
  }

  #await(address: string | undefined): void {
    this.#awaited = address;
    this.isReading.value = address !== undefined;
    this.fault.value = "";
  }

  #show(shown: Shown): void {
    const { position, doubtful } = shown;
    // A foundation's top card stands for those under it.
    const inView = doubtful.filter((card) => rankOf(card) >= (position.home[suitOf(card)] ?? 0));
    batch(() => {
      this.close();
      this.shown.value = shown;
      this.#editor.order.value = "columns";
      this.#editor.show(setupOf(position, inView));
    });
  }
}
