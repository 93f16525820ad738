import { InputError } from "../rules/input.ts";

/** What `read` gives, or the reason that its input cannot be used. */
export function orInputError<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
