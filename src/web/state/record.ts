import { computed, effect, signal } from "@preact/signals";
import { bestOf, type FinishedGame } from "../../game/finished.ts";
import { type Deal, dealKey } from "../../game/origin.ts";
import { storedBest, storeGames } from "../storage/database.ts";
import { warnUnsaved } from "../storage/stores.ts";
import { game, session } from "./session.ts";

/** Goes up whenever the record changes, in this tab or another. */
export const recordRevision = signal(0);
const otherTabs = new BroadcastChannel("freecell.record");
const found = signal<FinishedGame | undefined>(undefined);
const currentKey = computed(() => game.value && dealKey(game.value));

/** The player's Best on the deal in play. */
export const best = computed(() =>
  found.value && dealKey(found.value) === currentKey.value ? found.value : undefined,
);

export async function findBest(deal: Deal): Promise<FinishedGame | undefined> {
  const waiting = session.unrecorded.list().filter((other) => dealKey(other) === dealKey(deal));
  const stored = await storedBest(deal).catch(() => undefined);
  return bestOf(stored ? [stored, ...waiting] : waiting);
}

export function recordChanged(): void {
  recordRevision.value++;
  otherTabs.postMessage(null);
}

async function recordWaitingGames(): Promise<void> {
  const games = session.unrecorded.list();
  if (games.length === 0) return;
  try {
    await storeGames(games);
    recordChanged();
    for (const recorded of games) session.unrecorded.remove(recorded);
  } catch {
    warnUnsaved();
    recordRevision.value++;
  }
}

export function keepRecord(): void {
  otherTabs.onmessage = () => recordRevision.value++;
  session.onFinish((finished) => {
    void recordWaitingGames();
    // Some browsers ask the player, so this waits until there is a win worth keeping.
    if (finished.won) void navigator.storage?.persist?.().catch(() => false);
  });
  void recordWaitingGames();
  effect(() => {
    const [key, revision, deal] = [currentKey.value, recordRevision.value, game.peek()];
    if (!deal) return;
    void findBest(deal).then((result) => {
      if (key === currentKey.peek() && revision === recordRevision.peek()) found.value = result;
    });
  });
}
