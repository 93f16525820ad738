import { InputError } from "../rules/input.ts";

/** Text under keys, written at once, so that closing the tab cannot lose it. */
export interface Store {
  get(key: string): string | null;
  set(key: string, value: string): void;
  remove(key: string): void;
  keys(prefix: string): string[];
}

/** Data that a later release wrote. It must be left exactly as it is. */
export class NewerFormatError extends InputError {
  override name = "NewerFormatError";
}

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null;

export const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

export function ensure(condition: unknown, field: string): asserts condition {
  if (!condition) throw new InputError(`its "${field}" is not valid`);
}

/** Checks a `version` or `rules` field against the one that this release writes. */
export function ensureVersion(fields: Fields, field: string, known: number): void {
  const found = fields[field];
  if (isCount(found) && found > known) throw new NewerFormatError("a newer version wrote it");
  ensure(found === known, field);
}

export function parseFields(text: string): Fields {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new InputError("it is cut short or garbled");
  }
  ensure(isFields(value), "version");
  return value;
}

/** What `read` gives, or the reason that the data cannot be used. */
export function attempt<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
