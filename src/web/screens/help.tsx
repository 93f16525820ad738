import "./screens.css";
import type { JSX } from "preact";
import { Dialog } from "../shell/dialog.tsx";

const EMPTY_CELLS = [0, 1, 2, 3, 4];

function RoomTable(): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Empty cells</th>
          {EMPTY_CELLS.map((cells) => (
            <th key={cells} scope="col">
              {cells}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {["No empty column", "One empty column", "Two empty columns"].map((label, columns) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {EMPTY_CELLS.map((cells) => (
              <td key={cells}>{Math.min(13, (cells + 1) * 2 ** columns)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function Help(): JSX.Element {
  return (
    <Dialog title="How to play" class="wide prose">
      <p>
        Bring all 52 cards home to the four foundations, each suit in order from its ace to its
        king. Nothing is hidden, and nearly every deal can be won.
      </p>
      <h3>Rules</h3>
      <ul>
        <li>
          A card goes on a card one rank higher and of the other colour: a red 6 on a black 7.
        </li>
        <li>Each of the four free cells holds any one card.</li>
        <li>An empty column takes any card or run.</li>
        <li>A card that is home stays there, unless you undo.</li>
        <li>
          Cards go home by themselves, at no cost, once nothing could need them: aces and twos at
          once, and any other card when both lower cards that could lie on it are home.
        </li>
        <li>Your score is your number of moves. Fewer is better, and time breaks a tie.</li>
      </ul>
      <h3>How many cards can move</h3>
      <p>
        A run of cards in order moves as one move, if there is room to shift it card by card. Count
        the empty cells, add one, and double that for each empty column. The column that the run
        goes to does not count.
      </p>
      <RoomTable />
      <h3>Controls</h3>
      <ul>
        <li>Tap a card to send it home, or else to a card, an empty column or a free cell.</li>
        <li>Drag a card or a run to choose its place. The places that take it light up.</li>
        <li>Press and hold a covered card to see all of it.</li>
        <li>To choose places without dragging, turn on “Tap the card, then the place”.</li>
        <li>The whole game works by keyboard. Press ? for the keys.</li>
      </ul>
      <h3>Numbered games</h3>
      <p>
        A number always gives the same deal, and games 1 to 1,000,000 match those in Windows. Tap
        the number above the table to choose one, up to 8,589,934,591, or to practise with fewer
        cells.
      </p>
      <h3>The Daily Challenge</h3>
      <p>
        Everyone gets the same secret deal each day. Your clock runs from Start and never stops.
        Your best win is ranked by moves, then time, and wins after a hint or a review are not
        ranked. Your other game waits for you, and visiting the Daily is no loss.
      </p>

      <h3>The coach</h3>
      <ul>
        <li>
          Hint shows a card and what moving it is for. Press again for the place, and again to play
          it.
        </li>
        <li>
          Par is the shortest win that the solver finds. It is not proved shortest: you can beat it.
        </li>
        <li>
          “Show dead ends”, in Settings, says when no win is left and takes you back to before that.
        </li>
        <li>
          Review finds the move that lost a game and those that wasted most, and shows better ones.
        </li>
        <li>
          Your record keeps every game to replay, review or retry, and can be saved as a file.
        </li>
      </ul>
      <h3>Tips</h3>
      <ul>
        <li>Before you move, find the aces and twos and plan how to reach them.</li>
        <li>Keep cells empty when you can. Each adds one card to the run that you can move.</li>
        <li>Work to empty a column. It doubles the run that you can move.</li>
        <li>A king can go only to a cell, an empty column or home, so give it a place early.</li>
        <li>Do not rush a card home if a lower card may still need to lie on it.</li>
      </ul>
      <h3>Questions</h3>
      <dl>
        <dt>Can every game be won?</dt>
        <dd>
          Every new game can: the solver wins it before you see it. Eight of the first million
          numbers cannot, 11982 among them, and you are told if you choose one.
        </dd>
        <dt>Does Undo cost anything?</dt>
        <dd>Only time. It takes the move off your count, as far back as you like.</dd>
        <dt>Does a hint?</dt>
        <dd>
          A win with hints is marked, and any win without them replaces it as your Best. Reviewing a
          game before it is won counts as a hint.
        </dd>
        <dt>What counts as a loss?</dt>
        <dd>Leaving a game after a move. Restarting it or closing the page does not.</dd>
        <dt>Where are my games kept?</dt>
        <dd>In this browser, after every move. The game works offline and installs as an app.</dd>
      </dl>
      <h3>History</h3>
      <p>
        Paul Alfille put FreeCell on a computer in 1978, on the PLATO system at the University of
        Illinois. Jim Horne later wrote the Windows version, whose game numbers players still trade.
      </p>
      <p class="note">
        The court cards are drawn by Adrian Kennard (CC0). The ranks are set in Roboto Slab (Apache
        2.0).
      </p>
    </Dialog>
  );
}
