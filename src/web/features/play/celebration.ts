import type { Needs } from "../../app/services.ts";
import { startCascade } from "../../table/cascade.ts";
import type { Table } from "../../table/table.ts";

/** The result comes up while the last of the cascade plays on behind it. */
const RESULT_AFTER_MS = 2400;
/** The second half of the winning double click must not end the cascade or land on the result. */
const DEAF_MS = 350;

/**
 * Waits for the last card to land, plays the cascade and shows the result. A tap or a key skips to
 * the result. Gives a function that calls it all off.
 */
export function celebrate(
  app: Needs<"isCovered" | "showResult" | "playSound">,
  table: Table,
  landsInMs: number,
): () => void {
  const listening = new AbortController();
  const timers: ReturnType<typeof setTimeout>[] = [];
  let endCascade = (): void => {};
  let isShown = false;
  const show = (): void => {
    if (!isShown && !app.isCovered.peek()) app.showResult();
    isShown = true;
  };
  const stop = (): void => {
    listening.abort();
    timers.forEach(clearTimeout);
    endCascade();
  };
  const skip = (event: Event): void => {
    if (event instanceof KeyboardEvent && !isShown) {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      // The key must not also press a button of the result.
      if (event.key.length === 1 || event.key === "Enter") event.preventDefault();
    }
    stop();
    // A button of the toolbar does its own job instead.
    if (event.type === "keydown" || !(event.target as Element).closest("button")) show();
  };

  app.playSound("win");
  // With animations off, the cards are home at once.
  if (landsInMs === 0) {
    timers.push(setTimeout(show, DEAF_MS));
    return stop;
  }
  timers.push(
    setTimeout(() => {
      endCascade = startCascade(table.layer);
    }, landsInMs),
    setTimeout(show, landsInMs + RESULT_AFTER_MS),
    setTimeout(() => {
      // On the click, not the press, or the same tap would land on a button of the result.
      for (const type of ["click", "keydown"]) {
        document.addEventListener(type, skip, { capture: true, signal: listening.signal });
      }
    }, DEAF_MS),
  );
  return stop;
}
