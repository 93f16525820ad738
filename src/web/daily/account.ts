import type { CurrentPlayer, Player, PlayerExport } from "../../protocol/player.ts";
import { call, Failure } from "./api.ts";
import { askAgain } from "./hooks.ts";
import { forgetAttempts } from "./play.ts";
import { sendWaiting, waiting } from "./reports.ts";

/** What is waiting belongs to the player who made it, so it must arrive before that changes. */
async function changePlayer(
  from: Player | null,
  request: () => Promise<CurrentPlayer | Failure>,
): Promise<Failure | undefined> {
  await sendWaiting();
  if (waiting.peek().length > 0) {
    return new Failure("A result is still waiting to reach the server. Try again once it has.");
  }
  const answer = await request();
  if (answer instanceof Failure) return answer;
  if (answer.player?.id !== from?.id) forgetAttempts();
  askAgain();
  return undefined;
}

export const recoverPlayer = (from: Player | null, code: string): Promise<Failure | undefined> =>
  changePlayer(from, () => call("POST", "player/recover", { code }));

export const deletePlayer = (player: Player): Promise<Failure | undefined> =>
  changePlayer(player, () => call("DELETE", "player"));

/** Fetched first, so that an error is shown and not saved as the file. */
export async function exportPlayer(): Promise<Failure | undefined> {
  const data = await call<PlayerExport>("GET", "player/export");
  if (data instanceof Failure) return data;
  const href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "freecell-daily.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return undefined;
}
