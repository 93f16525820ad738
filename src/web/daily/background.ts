import { session } from "../state/session.ts";
import { lookAtWaiting, sendWaiting, waiting } from "./reports.ts";

/**
 * Sends what is waiting, now and from now on, and fetches the code that a Daily needs offline. It
 * calls the server only when there is something to send.
 */
export async function keepDailiesGoing(): Promise<void> {
  const send = (): void => void sendWaiting();
  session.onFinish(({ origin }) => origin.kind === "daily" && send());
  addEventListener("online", send);
  document.addEventListener("visibilitychange", () => document.hidden || send());
  addEventListener("storage", ({ key }) => {
    const before = waiting.peek().length;
    // Each move in another tab comes here too.
    if (key?.includes(".save.")) return;
    lookAtWaiting();
    // The tab that made the report may close before it gets through.
    if (waiting.peek().length > before) send();
  });
  send();
  await Promise.all([import("./help.ts"), import("./link.ts")]);
}
