import "./screens.css";
import type { JSX } from "preact";
import { Dialog } from "../shell/dialog.tsx";

const KEYS: readonly (readonly [keys: readonly string[], effect: string])[] = [
  [["←", "→"], "Move the blue ring from pile to pile"],
  [["↑", "↓"], "Take more or less of a run, or change rows"],
  [["Enter"], "Send the cards to their best place"],
  [["Space"], "Pick up, or put down"],
  [["Esc"], "Put the cards back"],
  [["U", "Ctrl+Z"], "Undo"],
  [["Shift+Ctrl+Z"], "Redo"],
  [["H"], "Hint: the card, then the place, then the move"],
  [["E"], "Review this game. ← → step through it, Space plays, Esc closes"],
  [["Y"], "Your record"],
  [["I"], "Import a board or moves"],
  [["N"], "New game"],
  [["G"], "Choose a game"],
  [["M"], "Menu"],
  [["F"], "Find a card: F Q H finds the queen of hearts"],
  [["R"], "Read the pile under the ring to a screen reader"],
  [["T"], "Read the cells and foundations to a screen reader"],
  [["?"], "This list"],
];

export default function Keys(): JSX.Element {
  return (
    <Dialog title="Keys" class="wide prose">
      <table>
        <tbody>
          {KEYS.map(([keys, effect]) => (
            <tr key={effect}>
              <th scope="row">
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </th>
              <td>{effect}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">On a Mac, use Cmd for Ctrl. Settings can turn the single-letter keys off.</p>
      <h3>Typing moves</h3>
      <p>
        Type where a card is, then where it goes. The columns are 1 to 8, the cells are A to D, and
        H is home: <kbd>3a</kbd>
        <kbd>a7</kbd>
        <kbd>5h</kbd>. Onto a card, as many cards move as fit. Into an empty column one card moves,
        unless you add V and a count: <kbd>26v4</kbd>.
      </p>
    </Dialog>
  );
}
