import "./screens.css";
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { numbered } from "../../game/origin.ts";
import { attempt } from "../../game/stored.ts";
import { parseDealNumber } from "../../rules/deal.ts";
import { MAX_CELLS } from "../../rules/position.ts";
import { Choice } from "../shell/choice.tsx";
import { Dialog } from "../shell/dialog.tsx";
import { chooseDeal, dealNewGame } from "../state/games.ts";
import { game } from "../state/session.ts";

const CELL_COUNTS = [4, 3, 2, 1, 0].map((count) => [count, count] as const);

export function CellsChoice({ cells }: { readonly cells: Signal<number> }): JSX.Element {
  return (
    <Choice
      legend="Free cells"
      options={CELL_COUNTS}
      value={cells.value}
      onChange={(count) => {
        cells.value = count;
      }}
    />
  );
}

export default function Choose(): JSX.Element {
  const text = useSignal("");
  const fault = useSignal("");
  const cells = useSignal(game.peek()?.cells ?? MAX_CELLS);

  const play = (event: Event): void => {
    event.preventDefault();
    const number = attempt(() => parseDealNumber(text.value));
    if (typeof number !== "number") {
      fault.value = text.value.trim() ? number.message : "Type a game number first.";
      return;
    }
    chooseDeal(numbered(number, cells.value));
  };

  return (
    <Dialog title="Choose a game">
      <form onSubmit={play}>
        <label class="label" for="game-number">
          Game number
        </label>
        <div class="number-row">
          <input
            id="game-number"
            class="field"
            inputMode="numeric"
            autocomplete="off"
            placeholder="617"
            autofocus
            aria-invalid={fault.value !== ""}
            aria-describedby="number-note"
            onInput={({ currentTarget }) => {
              text.value = currentTarget.value;
              fault.value = "";
            }}
          />
          <button type="submit" class="button primary">
            Play
          </button>
        </div>
        <p id="number-note" aria-live="polite" class={fault.value ? "fault" : "note"}>
          {fault.value || "Games 1 to 1,000,000 are the same as in Windows."}
        </p>
        <CellsChoice cells={cells} />
        <p class="note">Fewer cells make a harder practice game, with a Best of its own.</p>
      </form>
      <div class="actions">
        <button type="button" class="button" onClick={() => dealNewGame(cells.value)}>
          Deal a random game
        </button>
      </div>
    </Dialog>
  );
}
