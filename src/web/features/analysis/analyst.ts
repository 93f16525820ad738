import { signal } from "@preact/signals";
import { WinningLine } from "../../../game/coach/winning-line.ts";
import type { Move, Step } from "../../../rules/play.ts";
import { isWon, type Position, positionKey } from "../../../rules/position.ts";
import { replay } from "../../../rules/replay.ts";
import { type Analysis, type Outlook, winOf } from "../../../solver/analysis-result.ts";
import type { App } from "../../app/app.ts";

const REMEMBERED = 300;

const keyOf = (position: Position): string => JSON.stringify(position);
const lengthOf = (outlook: Outlook | undefined): number => winOf(outlook)?.length ?? Infinity;
const isDecided = (outlook: Outlook): boolean =>
  outlook.status === "solved" || outlook.status === "unwinnable";

/** Of two outlooks on one position, the one that knows more. A tie goes to the first. */
function better(first: Outlook, second: Outlook | undefined): Outlook {
  if (!second || !isDecided(second)) return first;
  if (!isDecided(first) || lengthOf(second) < lengthOf(first)) return second;
  return second.status === "solved" && second.proved && first.status === "solved"
    ? { ...first, proved: lengthOf(first) === lengthOf(second) }
    : first;
}

/** Asks the solver about one position at a time, and remembers what it said of the others. */
export class Analyst {
  readonly #known = signal<ReadonlyMap<string, Analysis>>(new Map());
  readonly #app: Pick<App, "platform" | "errors">;
  #search = new AbortController();

  constructor(app: Pick<App, "platform" | "errors">) {
    this.#app = app;
  }

  /** It reads signals. */
  of(position: Position): Analysis | undefined {
    return this.#known.value.get(keyOf(position));
  }

  /** What is known of a move, also where it goes to another empty pile than the leftmost. */
  optionFor(before: Position, step: Step): Analysis["options"][number] | undefined {
    const key = positionKey(step.position);
    return this.of(before)?.options.find(
      ({ move }) => positionKey(replay(before, [move]).position) === key,
    );
  }

  /** What the position before a move tells of the one after it. */
  outlookAfter(before: Position, step: Step): Outlook | undefined {
    if (this.of(before)?.status === "unwinnable") return { status: "unwinnable" };
    const option = this.optionFor(before, step);
    if (option?.status !== "solved") return option && { status: option.status };
    const rest = new WinningLine(before, option.win).from(step.position) ?? [];
    return { status: "solved", win: rest.map(({ move }): Move => move), proved: option.proved };
  }

  /** Takes a verdict that was found elsewhere, on a position that has none yet. */
  learn(position: Position, outlook: Outlook | undefined): void {
    this.#note(position, { ...better({ status: "open" }, outlook), options: [], isFinal: false });
  }

  /** Turns to a position. `clues` are what is known of it already, and give the verdict at once. */
  study(position: Position, clues: readonly (Outlook | undefined)[]): void {
    this.stop();
    const known = this.of(position);
    const best = [known, ...clues].reduce<Outlook>(better, { status: "open" });
    if (known?.isFinal && lengthOf(known) <= lengthOf(best)) return;
    this.#note(position, { ...best, options: known?.options ?? [], isFinal: isWon(position) });
    if (isWon(position)) return;

    this.#search = new AbortController();
    const { signal } = this.#search;
    const report = (found: Analysis): void => {
      if (signal.aborted) return;
      // A search that starts again must not blank the verdicts that the last one gave.
      const isBehind = found.options.some(({ status }) => status === "open");
      const options = isBehind && known?.options.length ? known.options : found.options;
      this.#note(position, { ...better(found, best), options, isFinal: found.isFinal });
    };
    const { platform, errors } = this.#app;
    platform.solver.foreground
      .run("analyse", [position, winOf(best), report], signal)
      .catch((error: unknown) => {
        if (signal.aborted) return;
        report({ status: "unknown", options: [], isFinal: false });
        errors.report(error);
      });
  }

  stop(): void {
    this.#search.abort();
  }

  #note(position: Position, analysis: Analysis): void {
    const key = keyOf(position);
    const others = [...this.#known.peek()].filter(([other]) => other !== key);
    this.#known.value = new Map([...others.slice(-REMEMBERED), [key, analysis]]);
  }
}
