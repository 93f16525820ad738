import "./coach.css";
import type { JSX } from "preact";
import type { Settings } from "../../../game/settings.ts";
import { capitalised } from "../../../game/speech.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { dealNewGame } from "../../state/games.ts";
import { changeSettings, settings } from "../../state/settings.ts";

const LEVELS: readonly (readonly [Settings["level"], string])[] = [
  ["easy", "Could be won with just one free cell"],
  ["medium", "Needs two free cells"],
  ["hard", "Needs three free cells, or all four"],
  ["any", "Whatever the shuffle brings"],
];

export default function Levels(): JSX.Element {
  return (
    <Dialog title="New game">
      <p class="note">You always have four cells. New game keeps to the level that you pick.</p>
      {LEVELS.map(([level, meaning]) => (
        <button
          key={level}
          type="button"
          class="level"
          aria-current={level === settings.value.level}
          autofocus={level === settings.value.level}
          onClick={() => {
            changeSettings({ level });
            void dealNewGame();
          }}
        >
          <strong>{capitalised(level)}</strong> <span class="note">{meaning}</span>
        </button>
      ))}
    </Dialog>
  );
}
