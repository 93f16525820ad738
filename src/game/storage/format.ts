import * as v from "valibot";
import { RULES_VERSION } from "../../rules/position.ts";
import type { Store } from "./store.ts";

/** Why stored data cannot be used. What a `newer` release wrote must be left exactly as it is. */
export type DataFault =
  | { readonly code: "garbled" | "newer" }
  | { readonly code: "bad_field"; readonly field: string }
  | { readonly code: "bad_move"; readonly move: number };

export type Read<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly fault: DataFault };

export type Fields = Readonly<Record<string, unknown>>;

export const faulty = (fault: DataFault): Read<never> => ({ ok: false, fault });
export const isNewer = (read: Read<unknown>): boolean => !read.ok && read.fault.code === "newer";

const Versioned = v.looseObject({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  rules: v.optional(v.unknown()),
});

/** A kind of stored JSON: today's schema, and the steps that lead to it from each older version. */
export class Format<Value extends object> {
  readonly version: number;
  readonly #schema: v.GenericSchema<unknown, Value>;
  readonly #upgrades: readonly ((older: Fields) => Fields)[];
  readonly #encode: (value: Value) => object;

  /**
   * The first upgrade turns version 1 into 2, and so on. Add to the list, and never change it.
   * `encode` is for a value that is stored in another shape, which the schema then turns back.
   */
  constructor(
    schema: v.GenericSchema<unknown, Value>,
    upgrades: readonly ((older: Fields) => Fields)[] = [],
    encode: (value: Value) => object = (value) => value,
  ) {
    this.version = upgrades.length + 1;
    this.#schema = schema;
    this.#upgrades = upgrades;
    this.#encode = encode;
  }

  read(data: unknown): Read<Value> {
    if (!v.is(Versioned, data)) return faulty({ code: "bad_field", field: "version" });
    if (data.version > this.version || Number(data.rules) > RULES_VERSION) {
      return faulty({ code: "newer" });
    }
    const upgraded = this.#upgrades
      .slice(data.version - 1)
      .reduce<Fields>((older, upgrade) => upgrade(older), data);
    const { success, output, issues } = v.safeParse(this.#schema, upgraded, { abortEarly: true });
    if (success) return { ok: true, value: output };
    return faulty({ code: "bad_field", field: String(issues[0].path?.[0].key ?? "version") });
  }

  parse(text: string): Read<Value> {
    let data: unknown;
    try {
      data = JSON.parse(text);
    } catch {
      return faulty({ code: "garbled" });
    }
    return this.read(data);
  }

  /** The value with its version, ready to store. */
  stamp(value: Value): { readonly version: number } {
    return { version: this.version, ...this.#encode(value) };
  }

  write(value: Value): string {
    return JSON.stringify(this.stamp(value));
  }

  /** Undefined where the key is missing or cannot be read. */
  load(store: Store, key: string): Value | undefined {
    const text = store.get(key);
    const read = text === null ? undefined : this.parse(text);
    return read?.ok ? read.value : undefined;
  }

  /** Writes, unless the key holds what a newer release wrote. */
  save(store: Store, key: string, value: Value): void {
    const text = store.get(key);
    if (text === null || !isNewer(this.parse(text))) store.set(key, this.write(value));
  }
}
