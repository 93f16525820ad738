import "./coach.css";
import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Game } from "../../../game/game.ts";
import { type Pasted, parsePasted, pastedGame } from "../../../game/pasted.ts";
import { attempt } from "../../../game/stored.ts";
import { InputError } from "../../../rules/input.ts";
import { MAX_CELLS } from "../../../rules/position.ts";
import { CellsChoice } from "../../screens/choose.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { openDeal } from "../../state/games.ts";
import { game } from "../../state/session.ts";
import { openReplay } from "../open-replay.ts";

interface PickerProps {
  readonly pasted: Pasted;
  readonly onChange: (index: number) => void;
}

function SolutionPicker({ pasted: { solutions }, onChange }: PickerProps): JSX.Element {
  return (
    <label class="label">
      There are {solutions.length} solutions. Open the one for
      <select class="field" onChange={({ currentTarget }) => onChange(currentTarget.selectedIndex)}>
        {solutions.map(({ deal }, index) => (
          <option key={index}>{deal ? `Game ${deal}` : "The game in play"}</option>
        ))}
      </select>
    </label>
  );
}

export default function Import(): JSX.Element {
  const text = useSignal("");
  const fault = useSignal("");
  const index = useSignal(0);
  const cells = useSignal(game.peek()?.cells ?? MAX_CELLS);
  const pasted = useComputed(() => attempt(() => parsePasted(text.value))).value;

  const open = (event: Event): void => {
    event.preventDefault();
    const current = { origin: (game.peek() as Game).origin, cells: cells.value };
    const played =
      pasted instanceof InputError
        ? pasted
        : attempt(() => pastedGame(pasted, index.value, current));
    if (played instanceof InputError) fault.value = played.message;
    else void (played.moves.length > 0 ? openReplay(played) : openDeal(played.deal));
  };

  return (
    <Dialog title="Import" class="import">
      <form onSubmit={open}>
        <label class="label" for="import-text">
          A board, moves, or both
        </label>
        <textarea
          id="import-text"
          class="field code"
          rows={6}
          placeholder={"7D TD TH KD 4C 4S JD\nAD 7S QC 5H QS TS KS\n…"}
          autofocus
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={fault.value !== ""}
          aria-describedby="import-note"
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value;
            fault.value = "";
            index.value = 0;
          }}
        />
        <p id="import-note" aria-live="polite" class={fault.value ? "fault" : "note"}>
          {fault.value ||
            "A board has a column on each line. Moves such as 3a b7 5h are played back on that board, on the game in a #617 line above them, or on the game in play."}
        </p>
        {!(pasted instanceof InputError) && pasted.solutions.length > 1 && (
          <SolutionPicker
            key={pasted}
            pasted={pasted}
            onChange={(chosen) => {
              index.value = chosen;
              fault.value = "";
            }}
          />
        )}
        <CellsChoice cells={cells} />
        <div class="actions">
          <button type="submit" class="button primary">
            Open
          </button>
        </div>
      </form>
    </Dialog>
  );
}
