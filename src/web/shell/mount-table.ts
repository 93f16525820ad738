import { computed, effect, untracked } from "@preact/signals";
import type { App } from "../app/app.ts";
import { createTable, type Table } from "../table/table.ts";
import { glideMsOf } from "./appearance.ts";
import { listenToKeys } from "./keys.ts";

function followGame(app: App, table: Table): void {
  const scene = computed(() => {
    const [position, takesMoves] = [app.position.value, app.playable.value !== undefined];
    return position && { position, takesMoves, step: app.game.peek()?.steps.at(-1) };
  });
  let endCelebration = (): void => {};
  let before: { readonly id: string | undefined; readonly isWon: boolean } | undefined;
  effect(() => {
    const shown = scene.value;
    if (!shown) return;
    untracked(() => {
      endCelebration();
      const landsInMs = table.show(shown);
      const now = { id: app.gameId.value, isWon: app.isWon.value };
      // Only a win that happens in view is celebrated, here or in another tab with the same game.
      const isFreshWin = now.isWon && before?.isWon === false && before.id === now.id;
      if (isFreshWin && !app.mode.value?.isOnlyLooking) {
        const features = app.features.result.value;
        if (features) endCelebration = features.celebrate(table, landsInMs);
        else app.showResult();
      }
      before = now;
    });
  });
}

/** Makes the page's table, and ties it to the game in play. */
export function mountTable(app: App, element: HTMLElement): void {
  const table = createTable(element, {
    onMove: (move) => app.moves.make(move),
    onTap: (pile) => app.features.result.peek()?.onTap(pile),
    onTakeBack: () => app.moves.undo(),
    onRefusal: (reason) => app.moves.refuse(reason),
    onSay: (text) => app.notices.say(text),
    onAnnounce: (text) => app.notices.announce(text),
  });
  effect(() => table.setOptions({ ...app.settings.current.value, glideMs: glideMsOf(app) }));
  followGame(app, table);
  effect(() => table.advise(app.advice.value));
  listenToKeys(app, table);
}
