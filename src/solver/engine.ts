import type { Position } from "../rules/position.ts";

/** What the searches in assembly/ return. */
export const Outcome = { running: 0, won: 1, exhausted: 2, outOfRoom: 3, levelDone: 4 } as const;

export interface WasmGlobal {
  readonly value: number;
}

interface Exports {
  readonly memory: WebAssembly.Memory;
}

const views = new WeakMap<WebAssembly.Memory, Uint8Array>();

/** An engine's memory. Asking WebAssembly for it is slow, so the view is kept until memory grows. */
export function bytesOf({ memory }: Exports): Uint8Array {
  const kept = views.get(memory);
  if (kept?.length) return kept;
  const bytes = new Uint8Array(memory.buffer);
  views.set(memory, bytes);
  return bytes;
}

export interface NetworkExports extends Exports {
  readonly WEIGHTS: WasmGlobal;
  useWeights(): void;
}

/**
 * Hands a position to an engine: the numbers of columns and cells, the four foundations, then each
 * column and cell as a length and its cards.
 */
export function writePosition(
  engine: Exports & { readonly INPUT: WasmGlobal },
  { columns, cells, home }: Position,
): void {
  const bytes = bytesOf(engine);
  let at = engine.INPUT.value;
  bytes[at++] = columns.length;
  bytes[at++] = cells.length;
  for (const count of home) bytes[at++] = count;
  for (const cards of columns) {
    bytes[at++] = cards.length;
    for (const card of cards) bytes[at++] = card;
  }
  for (const card of cells) {
    bytes[at++] = card === null ? 0 : 1;
    if (card !== null) bytes[at++] = card;
  }
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  // `Uint8Array.from(text)` would add milliseconds to every thread's start.
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/** A plain copy, with the constants (named in capitals) read once: the originals are slow to read. */
function quickToRead(exports: WebAssembly.Exports): object {
  return Object.fromEntries(
    Object.entries(exports).map(([name, item]) => [
      name,
      name === name.toUpperCase() ? { value: (item as WebAssembly.Global).value } : item,
    ]),
  );
}

/** WebAssembly memory never shrinks, so an idle engine that grew past this may be collected. */
const KEPT_BYTES = 40 << 20;

/** Gives each running search an engine of its own, and keeps one for the next. */
export class EnginePool<Engine extends Exports> {
  private readonly load: () => Promise<{ code: string; weights?: string }>;
  private compiled?: { module: WebAssembly.Module; weights: Uint8Array };
  private idle?: { deref(): Engine | undefined };

  constructor(load: () => Promise<{ code: string; weights?: string }>) {
    this.load = load;
  }

  async lend<Result>(search: (engine: Engine) => Promise<Result>): Promise<Result> {
    const reused = this.idle?.deref();
    this.idle = undefined;
    const engine = reused ?? (await this.create());
    try {
      return await search(engine);
    } finally {
      const isSmall = bytesOf(engine).length <= KEPT_BYTES;
      this.idle = isSmall ? { deref: () => engine } : new WeakRef(engine);
    }
  }

  private async create(): Promise<Engine> {
    if (!this.compiled) {
      const { code, weights = "" } = await this.load();
      this.compiled = { module: await WebAssembly.compile(decode(code)), weights: decode(weights) };
    }
    const { exports } = await WebAssembly.instantiate(this.compiled.module);
    const engine = quickToRead(exports) as Engine & NetworkExports;
    if (this.compiled.weights.length > 0) {
      bytesOf(engine).set(this.compiled.weights, engine.WEIGHTS.value);
      engine.useWeights();
    }
    return engine;
  }
}
