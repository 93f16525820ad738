import { computed, effect, signal } from "@preact/signals";
import type { FinishedGame } from "../../game/finished.ts";
import { type Deal, dealKey, dealtPosition } from "../../game/origin.ts";
import { background, solveInWorker } from "../solver/client.ts";
import { recordChanged, recordRevision } from "../state/record.ts";
import { game, gameId, won } from "../state/session.ts";
import { storedGame, storePar } from "../storage/history.ts";

/** Par takes a second or more of a phone's battery, so a game that is dropped early gets none. */
const MOVES_BEFORE_SEARCH = 10;

/** The pars found in this visit, by deal. Null where the search found no win. */
export const pars = signal<ReadonlyMap<string, number | null>>(new Map());
const searches = new Map<string, Promise<number | null>>();

function remember(deal: Deal, par: number | null): number | null {
  pars.value = new Map(pars.peek()).set(dealKey(deal), par);
  return par;
}

/** Rejects when it is aborted. */
function findPar(deal: Deal, signal?: AbortSignal): Promise<number | null> {
  const key = dealKey(deal);
  const known = pars.peek().get(key);
  if (known) return Promise.resolve(known);
  const search =
    searches.get(key) ??
    solveInWorker(dealtPosition(deal), { effort: "par", signal }, background)
      .then((verdict) => remember(deal, verdict.status === "solved" ? verdict.moves.length : null))
      .finally(() => searches.delete(key));
  searches.set(key, search);
  return search;
}

/** Finds the par of a win in the record, and keeps it there. */
export async function fillInPar(win: FinishedGame, signal?: AbortSignal): Promise<void> {
  const par = await findPar(win, signal);
  if (!par) return;
  await storePar(win.id, par);
  recordChanged();
}

/** Has par ready by the time that the game in play is won. */
export function keepPar(): void {
  const wantedFor = computed(() =>
    won.value || (game.value?.steps.length ?? 0) >= MOVES_BEFORE_SEARCH ? gameId.value : undefined,
  );
  let search: { readonly id: string; readonly controller: AbortController } | undefined;
  effect(() => {
    const [id, isWon, now] = [gameId.value, won.value, game.peek()];
    if (search && search.id !== id) search.controller.abort();
    if (!id || !now || !wantedFor.value) return;
    if (isWon) {
      // The search for a win's par runs on into the next game, for the record's chart.
      search = undefined;
      void settlePar(now, id, recordRevision.value);
    } else if (search?.id !== id) {
      search = { id, controller: new AbortController() };
      findPar(now, search.controller.signal).catch(() => {});
    }
  });
}

/** A win that is opened again has its par already. A new one gets it once it is in the record. */
async function settlePar(deal: Deal, id: string, revision: number): Promise<void> {
  const win = await storedGame(id).catch(() => undefined);
  if (revision !== recordRevision.peek()) return;
  if (win?.par) remember(deal, win.par);
  else await (win ? fillInPar(win) : findPar(deal)).catch(() => {});
}
