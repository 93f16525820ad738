import "../../coach/screens/coach.css";
import "./record.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { formatTime } from "../../../game/clock.ts";
import type { FinishedGame } from "../../../game/finished.ts";
import { dealName } from "../../../game/origin.ts";
import { emptyTally, type Tally, totalsOf } from "../../../game/tally.ts";
import { MAX_CELLS } from "../../../rules/position.ts";
import { Choice } from "../../shell/choice.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { recordRevision } from "../../state/record.ts";
import { screen } from "../../state/screen.ts";
import { session } from "../../state/session.ts";
import { latestGames, storedTallies } from "../../storage/history.ts";
import { GameRow, HintMark } from "../games.tsx";
import { ParChart } from "../par-chart.tsx";
import { Transfer } from "../transfer.tsx";

const PAGE_SIZE = 10;
const CHARTED_WINS = 100;

interface Place {
  readonly cells: number;
  /** The last game of each page that has been turned. */
  readonly turned: readonly FinishedGame[];
}

interface Contents extends Place {
  readonly tallies: readonly Tally[];
  readonly wins: readonly FinishedGame[];
  /** One more than a page, if there is another page. */
  readonly games: readonly FinishedGame[];
}

async function load({ cells, turned }: Place): Promise<Contents> {
  const [tallies, wins, games] = await Promise.all([
    storedTallies(),
    latestGames("won", cells, CHARTED_WINS),
    latestGames("ended", cells, PAGE_SIZE + 1, turned.at(-1)),
  ]);
  return { cells, turned, tallies, wins, games };
}

function Totals({ tally }: { readonly tally: Tally }): JSX.Element {
  const { played, won, wonWithHints, streak, longestStreak } = totalsOf(tally);
  const { fewestMoves, fastest } = tally;
  const count = (value: number): string => value.toLocaleString();
  const figure = (label: string, value: ComponentChildren, note?: string): JSX.Element => (
    <div>
      <dt>{label}</dt>
      <dd data-total={label}>{value}</dd>
      {note && <dd class="note">{note}</dd>}
    </div>
  );
  const best = (label: string, game: FinishedGame | undefined, text: string): JSX.Element =>
    figure(
      label,
      game ? [text, game.hinted && <HintMark key="mark" />] : "—",
      game && dealName(game),
    );
  return (
    <dl class="totals">
      {figure("Played", count(played))}
      {figure("Won", count(won), wonWithHints ? `${count(wonWithHints)} with hints` : undefined)}
      {figure("Win rate", played ? `${Math.floor((100 * won) / played)}%` : "—")}
      {figure("Streak", count(streak), `Longest ${count(longestStreak)}`)}
      {best("Best moves", fewestMoves, `${fewestMoves?.moveCount}`)}
      {best("Best time", fastest, formatTime(fastest?.timeMs ?? 0))}
    </dl>
  );
}

function RecordAt({ start }: { readonly start: Place }): JSX.Element {
  const place = useSignal(start);
  const contents = useSignal<Contents | "failed" | undefined>(undefined);
  useSignalEffect(() => {
    const [wanted, revision] = [place.value, recordRevision.value];
    const show = (found: Contents | "failed"): void => {
      if (wanted === place.peek() && revision === recordRevision.peek()) contents.value = found;
    };
    load(wanted).then(show, () => show("failed"));
  });

  const reopen = (): void => {
    screen.value = <RecordAt start={place.peek()} />;
  };
  const body = ({ cells, turned, tallies, wins, games }: Contents): JSX.Element => {
    const turnTo = (pages: readonly FinishedGame[]): void => {
      place.value = { cells, turned: pages };
    };
    const kinds = [...new Set([MAX_CELLS, start.cells, ...tallies.map((tally) => tally.cells)])]
      .sort()
      .reverse();
    const hasOlder = games.length > PAGE_SIZE;
    return (
      <>
        {kinds.length > 1 && (
          <Choice
            legend="Free cells"
            options={kinds.map((count) => [count, count] as const)}
            value={place.value.cells}
            onChange={(count) => {
              place.value = { cells: count, turned: [] };
            }}
          />
        )}
        <Totals tally={tallies.find((tally) => tally.cells === cells) ?? emptyTally(cells)} />
        <h3>Moves over par</h3>
        <ParChart wins={wins} />
        <h3>Games</h3>
        {games.length === 0 && <p class="note">Games that you win or leave are listed here.</p>}
        <ul class="games">
          {games.slice(0, PAGE_SIZE).map((game) => (
            <GameRow key={game.id} game={game} onClose={reopen} />
          ))}
        </ul>
        {(hasOlder || turned.length > 0) && (
          <div class="actions">
            <button
              type="button"
              class="button"
              aria-disabled={turned.length === 0}
              onClick={() => turnTo(turned.slice(0, -1))}
            >
              Newer
            </button>
            <button
              type="button"
              class="button"
              aria-disabled={!hasOlder}
              onClick={() => hasOlder && turnTo([...turned, games[PAGE_SIZE - 1] as FinishedGame])}
            >
              Older
            </button>
          </div>
        )}
        <Transfer total={tallies.reduce((sum, { history }) => sum + history.length, 0)} />
      </>
    );
  };
  return (
    <Dialog title="Your record" class="wide record">
      {contents.value === "failed" ? (
        <p class="fault">This browser will not open its storage, so the record cannot be shown.</p>
      ) : (
        contents.value && body(contents.value)
      )}
    </Dialog>
  );
}

export default function RecordScreen(): JSX.Element {
  return <RecordAt start={{ cells: session.game.peek()?.cells ?? MAX_CELLS, turned: [] }} />;
}
