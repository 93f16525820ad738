import type { JSX } from "preact";
import { hasWon } from "../../game/game.ts";
import { session } from "../state/session.ts";
import type { Failure } from "./api.ts";
import { BackButton } from "./day.tsx";
import { Pending } from "./feedback.tsx";
import { askAgain } from "./hooks.ts";
import { resumeSaved } from "./play.ts";
import { shortDay } from "./words.ts";

/** Why the Daily cannot run, and what can be done without it. */
export function Unavailable({ failure }: { readonly failure: Failure }): JSX.Element {
  const saved = session.inSlot("daily");
  const date = saved?.origin.kind === "daily" ? saved.origin.date : undefined;
  return (
    <>
      <p role="alert">
        <strong>{failure.message}</strong>
      </p>
      <p class="note">
        The Daily needs its server, which keeps the deal secret and ranks the wins. Everything else
        in the game works without it, and so does a Daily that you have started.
      </p>
      <Pending />
      <div class="actions">
        <BackButton />
        <button type="button" class="button" onClick={askAgain}>
          Try again
        </button>
        {saved && date && (
          <button type="button" class="button primary" onClick={() => resumeSaved(date)}>
            {hasWon(saved) ? `Play ${shortDay(date)} again` : `Continue ${shortDay(date)}`}
          </button>
        )}
      </div>
    </>
  );
}
