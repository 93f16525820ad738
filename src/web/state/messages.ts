import { signal } from "@preact/signals";

export interface Message {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** It stays until the cards move or another message takes its place. */
  readonly lasting?: boolean;
  /** Pixels by which it is raised, to keep clear of the cards that it speaks of. */
  readonly lift?: number;
}

const BASE_MS = 2500;
const MS_PER_LETTER = 50;

/** The line at the foot of the table. Screen readers hear it too. */
export const message = signal<Message | undefined>(undefined);
/** Faults that the player must not miss: each is shown once, until it is dismissed. */
export const warnings = signal<readonly string[]>([]);
/** For screen readers alone. The count makes a repeated sentence a change. */
export const spoken = signal({ text: "", count: 0 });

const warned = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;

export function say(text: string, options: Omit<Message, "text"> = {}): void {
  clearTimeout(timer);
  message.value = { text, ...options };
  const duration = BASE_MS * (options.action ? 3 : 1) + text.length * MS_PER_LETTER;
  if (!options.lasting) timer = setTimeout(hush, duration);
}

export function hush(): void {
  message.value = undefined;
}

export function warn(text: string): void {
  if (warned.has(text)) return;
  warned.add(text);
  warnings.value = [...warnings.peek(), text];
}

export function announce(text: string): void {
  spoken.value = { text, count: spoken.peek().count + 1 };
}
