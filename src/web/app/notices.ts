import { signal } from "@preact/signals";

export interface Action {
  readonly label: string;
  readonly run: () => unknown;
}

export interface Notice {
  readonly text: string;
  readonly actions?: readonly Action[];
  /** It stays until the cards move, it is closed, or another notice takes its place. */
  readonly lasting?: boolean;
}

const BASE_MS = 2500;
const MS_PER_LETTER = 50;

/** What the page says over the table or a dialog, and to screen readers. */
export class Notices {
  /** There is one at a time. Screen readers hear it too. */
  readonly notice = signal<Notice | undefined>(undefined);
  /** Faults that the player must not miss: each is shown once, until it is dismissed. */
  readonly warnings = signal<readonly Notice[]>([]);
  /** For screen readers alone. The count makes a repeated sentence a change. */
  readonly spoken = signal({ text: "", count: 0 });
  readonly #warned = new Set<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  say(text: string, options: Omit<Notice, "text"> = {}): void {
    clearTimeout(this.#timer);
    this.notice.value = { text, ...options };
    const duration = BASE_MS * (options.actions ? 3 : 1) + text.length * MS_PER_LETTER;
    if (!options.lasting) this.#timer = setTimeout(() => this.clear(), duration);
  }

  clear(): void {
    this.notice.value = undefined;
  }

  warn(text: string, ...actions: Action[]): void {
    if (this.#warned.has(text)) return;
    this.#warned.add(text);
    this.warnings.value = [...this.warnings.peek(), { text, actions }];
  }

  dismiss(warning: Notice): void {
    this.warnings.value = this.warnings.peek().filter((other) => other !== warning);
  }

  announce(text: string): void {
    this.spoken.value = { text, count: this.spoken.peek().count + 1 };
  }
}
