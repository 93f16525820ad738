// The ways by which a picture comes to the editor from outside it.
import { signal } from "@preact/signals";
import { EDITOR, VIEWER } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { PictureReader, takeSharedPicture } from "../../platform/pictures/client.ts";

type Parts = Needs<"router" | "help">;

export const isPicture = (file: Blob): boolean => file.type.startsWith("image/");

export class Screenshots {
  readonly reader = new PictureReader();
  /** A picture that the editor is about to open. */
  readonly waiting = signal<Blob | undefined>(undefined);
  readonly #app: Parts;

  constructor(app: Parts) {
    this.#app = app;
  }

  /** Takes a picture that is pasted or dropped on the table or the board. */
  listen(page: Document): void {
    const { router, help } = this.#app;
    const isWelcome = (): boolean =>
      router.isOnTop(VIEWER) || (router.stack.peek().length === 0 && help.isOffered.peek());
    const receive = (event: Event, data: DataTransfer | null): void => {
      const picture = [...(data?.files ?? [])].find(isPicture);
      if (!picture || !isWelcome()) return;
      event.preventDefault();
      this.#open(picture);
    };
    page.addEventListener("paste", (event) => receive(event, event.clipboardData));
    page.addEventListener("drop", (event) => receive(event, event.dataTransfer));
    page.addEventListener("dragover", (event) => {
      const isOne = [...(event.dataTransfer?.items ?? [])].some(({ type }) =>
        type.startsWith("image/"),
      );
      if (isOne && isWelcome()) event.preventDefault();
    });
  }

  /** Follows the link to which the service worker sends a shared picture. */
  async openShared(): Promise<false> {
    this.#open(await takeSharedPicture());
    return false;
  }

  #open(picture: Blob | undefined): void {
    this.waiting.value = picture;
    this.#app.router.open(EDITOR.at({}));
  }
}
