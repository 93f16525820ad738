import { signal } from "@preact/signals";
import type { Action } from "./notices.ts";
import type { Router } from "./router.ts";
import { QUESTION } from "./routes.ts";

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  /** Left out, it is Cancel. */
  readonly no?: string;
  /** A yes cannot be taken back. */
  readonly isDangerous?: boolean;
  /** Something that the player may want to do before they answer. */
  readonly first?: Action;
}

/** The one way to ask for a yes or a no. Closing its dialog in any way is a no. */
export class Questions {
  readonly current = signal<Question | undefined>(undefined);
  readonly #router: Router;
  #resolve: (isYes: boolean) => void = () => {};

  constructor(router: Router) {
    this.#router = router;
    router.stack.subscribe((stack) => {
      if (stack.at(-1)?.route !== QUESTION.name) this.#settle(false);
    });
  }

  ask(question: Question): Promise<boolean> {
    this.#settle(false);
    return new Promise((resolve) => {
      // It keeps the address, so that a reload comes back to the link that asked.
      this.#router.open({ ...QUESTION.at({}), address: this.#router.address });
      this.#resolve = resolve;
      this.current.value = question;
    });
  }

  answer(isYes: boolean): void {
    if (!this.current.peek()) return;
    this.#settle(isYes);
    this.#router.close();
  }

  #settle(isYes: boolean): void {
    this.#resolve(isYes);
    this.current.value = undefined;
  }
}
