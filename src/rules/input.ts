import type { Problem } from "./problems.ts";

/** Text or a number that cannot be used. The message names the cause and is fit to show. */
export class InputError extends Error {
  override name = "InputError";
  /** The cause as facts. Every error from the rules and the text formats has one. */
  readonly problem?: Problem;

  constructor(message?: string, options?: ErrorOptions & { readonly problem?: Problem }) {
    super(message, options);
    this.problem = options?.problem;
  }
}

export const MAX_TEXT_LENGTH = 1_000_000;
export const TOO_LARGE = "The input is larger than 1 MB.";

/** The words of a line, whether a person or a spreadsheet set them apart. */
export function splitWords(line: string): string[] {
  return line.split(/[\s,;|"\u200b]+/).filter(Boolean);
}

/** A user's word, made short and printable for a message. */
export function shorten(word: string): string {
  return word.slice(0, 20).replace(/\p{C}/gu, "?") + (word.length > 20 ? "…" : "");
}

export const quote = (word: string): string => `"${shorten(word)}"`;

/** What `read` gives, or the reason that its input cannot be used. */
export function orInputError<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
