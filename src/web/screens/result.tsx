import "./screens.css";
import type { JSX } from "preact";
import { hasWon, scoreOf } from "../../game/game.ts";
import { dealName } from "../../game/origin.ts";
import { plural } from "../../game/speech.ts";
import { MAX_CELLS } from "../../rules/position.ts";
import { backToOrdinary, waitingGame } from "../daily/entry.ts";
import { RESULT_PARTS } from "../result/parts.tsx";
import { newGame } from "../shell/commands.ts";
import { Dialog } from "../shell/dialog.tsx";
import { restart } from "../state/games.ts";
import { closeScreen } from "../state/screen.ts";
import { game } from "../state/session.ts";
import { SUIT_PATHS } from "../table/faces.ts";

export default function Result(): JSX.Element | null {
  const shown = game.value;
  if (!shown || !hasWon(shown)) {
    // Another game was dealt while this screen was loading.
    queueMicrotask(closeScreen);
    return null;
  }
  const score = scoreOf(shown, Date.now());
  const details = [
    dealName(shown),
    shown.cells < MAX_CELLS && plural(shown.cells, "free cell"),
    shown.hinted && "with hints",
  ];
  return (
    <Dialog title="You won!" class="result">
      <div class="result-suits">
        {[3, 2, 0, 1].map((suit) => (
          <svg key={suit} viewBox="-52 -52 104 104" aria-hidden="true">
            <path d={SUIT_PATHS[suit]} />
          </svg>
        ))}
      </div>
      <p class="note">{details.filter(Boolean).join(" · ")}</p>
      {RESULT_PARTS.map((Part) => (
        <Part key={Part} game={shown} score={score} />
      ))}
      <div class="actions">
        <button type="button" class="button" onClick={restart}>
          Play again
        </button>
        {waitingGame() ? (
          <button type="button" class="button primary" autofocus onClick={backToOrdinary}>
            Back to your game
          </button>
        ) : (
          <button type="button" class="button primary" autofocus onClick={newGame}>
            New game
          </button>
        )}
      </div>
    </Dialog>
  );
}
