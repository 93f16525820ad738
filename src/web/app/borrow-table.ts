import { effect, untracked } from "@preact/signals";
import type { Game } from "../../game/play/game.ts";
import type { Advice } from "../table/state.ts";
import type { App } from "./app.ts";

/** The table, lent to a lesson, a puzzle or the like. The player's own game waits behind it. */
export interface TableLoan {
  /** Shows a game that is never saved. It takes moves if its mode does. */
  show(game: Game, marks?: Advice): void;
  /** Gives the table back, unless something else has taken it since. */
  end(): void;
}

/** Is told of each game shown and each move made on it. The signal aborts at the next change. */
type Answer = (game: Game, signal: AbortSignal) => Promise<unknown>;

export type LoanNeeds = Pick<App, "games" | "advice" | "errors">;

export function borrowTable({ games, advice, errors }: LoanNeeds, answer?: Answer): TableLoan {
  let shown: Game | undefined;
  const stop = effect(() => {
    const now = games.current.value;
    if (!answer || !now || now.id !== shown?.id) return undefined;
    const changed = new AbortController();
    untracked(() => errors.inBackground(() => answer(now, changed.signal)));
    return () => changed.abort();
  });
  return {
    show(game: Game, marks?: Advice): void {
      shown = game;
      untracked(() => games.visit(game));
      // After the cards have moved, since that clears all marks.
      queueMicrotask(() => {
        if (games.current.peek() === game && (marks || !answer)) advice.value = marks;
      });
    },
    end(): void {
      stop();
      if (games.id.peek() === shown?.id) untracked(() => games.visit(undefined));
    },
  };
}
