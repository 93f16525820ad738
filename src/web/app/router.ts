import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { Format } from "../../game/storage/format.ts";
import type { Navigation } from "../platform/platform.ts";

/** One screen with its parameters. It is plain data, so the browser's history can hold it. */
export interface Place {
  readonly route: string;
  readonly params: object;
  /** The query that the address bar shows for it. */
  readonly address: string;
}

/** A screen's name, and the type of its parameters. */
export class Route<Params extends object = object> {
  readonly name: string;
  #formerNames: readonly string[] = [];
  readonly #schema: v.GenericSchema<unknown, Params>;
  readonly #addressOf: ((params: Params) => string | undefined) | undefined;

  /**
   * Its address is `screen=NAME` with the parameters, which must then be text. One that has the
   * route's own name stands for `screen`, as in `lesson=1`. A route whose parameters do not belong
   * in an address gives `addressOf`, and the history alone holds them.
   */
  constructor(
    name: string,
    schema: v.GenericSchema<unknown, Params>,
    addressOf?: (params: Params) => string | undefined,
  ) {
    this.name = name;
    this.#schema = schema;
    this.#addressOf = addressOf;
  }

  at(params: Params): Place {
    const shown = this.#addressOf ? {} : params;
    const entries = Object.entries(this.name in shown ? shown : { screen: this.name, ...shown });
    const query = new URLSearchParams(entries.filter(([, value]) => value !== undefined));
    return { route: this.name, params, address: this.#addressOf?.(params) ?? query.toString() };
  }

  /** Undefined for parameters that are not this route's, as an edited address may bring. */
  read(params: unknown): Params | undefined {
    const { success, output } = v.safeParse(this.#schema, params);
    return success ? output : undefined;
  }

  /** Links to screens that this one has replaced lead here. */
  replacing(...formerNames: string[]): this {
    this.#formerNames = formerNames;
    return this;
  }

  isNamedBy(query: URLSearchParams): boolean {
    const named = query.get("screen");
    return named ? [this.name, ...this.#formerNames].includes(named) : query.has(this.name);
  }
}

/** A route without parameters. */
export const plainRoute = (name: string): Route => new Route(name, v.object({}));

const HISTORY_ENTRY = new Format<{ readonly stack: readonly Place[] }>(
  v.object({
    stack: v.array(v.object({ route: v.string(), params: v.looseObject({}), address: v.string() })),
  }),
);

/**
 * The screens that are open over the table, lowest first. Each has an entry in the browser's
 * history, so Back closes one and a reload returns to them all.
 */
export class Router {
  readonly #navigation: Navigation;
  readonly #stack = signal<readonly Place[]>([]);
  #tableAddress = "";
  /** The history is catching up with screens that were closed. */
  #isTravelling = false;
  #isSyncDue = false;

  constructor(navigation: Navigation) {
    this.#navigation = navigation;
    this.#stack.value = this.#stored();
    navigation.onTravel(() => {
      if (!this.#isTravelling) this.#stack.value = this.#stored();
      this.#isTravelling = false;
      this.#sync();
    });
  }

  get stack(): ReadonlySignal<readonly Place[]> {
    return this.#stack;
  }

  /** The query that the address bar shows. */
  get address(): string {
    return this.#stack.peek().at(-1)?.address ?? this.#tableAddress;
  }

  isOnTop({ name }: Pick<Route, "name">): boolean {
    return this.#stack.value.at(-1)?.route === name;
  }

  /** Opening the screen that is on top already only changes its parameters. */
  open(place: Place): void {
    const stack = this.#stack.peek();
    this.#set([...(stack.at(-1)?.route === place.route ? stack.slice(0, -1) : stack), place]);
  }

  /** Closes the screen at this depth, from 0, and those over it. Left out, it closes the top one. */
  close(depth: number = this.#stack.peek().length - 1): void {
    this.#set(this.#stack.peek().slice(0, Math.max(0, depth)));
  }

  closeAll(): void {
    this.close(0);
  }

  /** The query of the address while no screen is open. */
  setTableAddress(query: string): void {
    this.#tableAddress = query;
    this.#set(this.#stack.peek());
  }

  #stored(): readonly Place[] {
    const entry = HISTORY_ENTRY.read(this.#navigation.state());
    return entry.ok ? entry.value.stack : [];
  }

  #set(stack: readonly Place[]): void {
    if (stack.length + this.#stack.peek().length > 0) this.#stack.value = stack;
    // Closing one screen and opening another in one go then needs no travel.
    if (!this.#isSyncDue) queueMicrotask(() => this.#sync());
    this.#isSyncDue = true;
  }

  #sync(): void {
    this.#isSyncDue = false;
    if (this.#isTravelling) return;
    const [wanted, depth] = [this.#stack.peek(), this.#stored().length];
    if (depth > wanted.length) {
      this.#isTravelling = true;
      this.#navigation.go(wanted.length - depth);
      return;
    }
    for (let length = depth; length <= wanted.length; length++) {
      const stack = wanted.slice(0, length);
      const address = stack.at(-1)?.address ?? this.#tableAddress;
      this.#navigation[length > depth ? "push" : "replace"](
        HISTORY_ENTRY.stamp({ stack }),
        address,
      );
    }
  }
}
