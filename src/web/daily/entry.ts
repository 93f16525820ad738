// All of the Daily that loads before the first move.
import { computed } from "@preact/signals";
import { type Game, isUnderWay } from "../../game/game.ts";
import { dealName } from "../../game/origin.ts";
import { InputError } from "../../rules/input.ts";
import { dealNewGame, showTable } from "../state/games.ts";
import { announce } from "../state/messages.ts";
import { openScreen } from "../state/screen.ts";
import { game, session } from "../state/session.ts";

export const isOnDaily = computed(() => game.value?.origin.kind === "daily");

export const showDaily = (): Promise<void> => openScreen(import("./screens/daily.tsx"));

/** The unfinished ordinary game that the Daily on the table has put aside. */
export function waitingGame(): Game | undefined {
  const ordinary = isOnDaily.value ? session.inSlot("ordinary") : undefined;
  return ordinary && isUnderWay(ordinary) ? ordinary : undefined;
}

export function backToOrdinary(): void {
  showTable();
  if (session.switchTo("ordinary")) announce(`Back at ${dealName(game.peek() as Game)}.`);
  else void dealNewGame();
}

export async function followDailyLink(query: URLSearchParams): Promise<boolean> {
  const { openDailyLink } = await import("./link.ts").catch(() => {
    throw new InputError("The Daily has not been downloaded yet. Reload when you are online.");
  });
  return openDailyLink(query.get("daily") ?? "");
}

export function guardDailies(): void {
  session.guardHelp(
    (kind, deal) =>
      deal.origin.kind === "number" ||
      import("./help.ts").then(
        ({ allowHelp }) => allowHelp(kind, deal),
        () => deal.origin.kind !== "daily",
      ),
  );
}
