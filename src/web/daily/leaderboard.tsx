import "./leaderboard.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatTime } from "../../game/clock.ts";
import type { DaySummary, Entry, Leaderboard as Page, TopWins } from "../../protocol/daily.ts";
import { Icon } from "../shell/icon.tsx";
import { call, Failure } from "./api.ts";
import { ActionButton, Awaited, Fault } from "./feedback.tsx";
import { answerIn, useAction, useAnswer } from "./hooks.ts";
import { DAILY_ICONS } from "./icons.ts";
import { watch } from "./watch.ts";
import { formatCount, playerCount } from "./words.ts";

interface RowProps {
  readonly entry: Entry;
  readonly isYours: boolean;
  readonly top: TopWins | undefined;
}

function Row({ entry, isYours, top }: RowProps): JSX.Element {
  const { rank, name, moves, timeMs } = entry;
  const win = top?.wins.find(({ player }) => player === entry.player);
  return (
    <tr class={isYours ? "yours" : undefined}>
      <td>
        <span class="rank-badge" data-rank={rank}>
          {formatCount(rank)}
        </span>
      </td>
      <th scope="row">
        <div>
          <bdi>{name}</bdi>
          {isYours && <small>You</small>}
        </div>
      </th>
      <td>{moves}</td>
      <td>{formatTime(timeMs)}</td>
      {top && (
        <td class="watch">
          {win && (
            <button
              type="button"
              class="round"
              aria-label={`Watch the win of ${name}`}
              onClick={() => watch(top, win)}
            >
              <Icon path={DAILY_ICONS.watch} />
            </button>
          )}
        </td>
      )}
    </tr>
  );
}

/** The board moves between pages, so a player can come twice. The first is the one kept. */
function joined(shown: Page, page: Page): Page {
  const seen = new Set(shown.entries.map(({ player }) => player));
  const added = page.entries.filter(({ player }) => !seen.has(player));
  return { entries: [...shown.entries, ...added], next: page.next };
}

/** A day's ranking. The player's own row sticks to whichever edge it would scroll past. */
export function Leaderboard({ day }: { readonly day: DaySummary }): JSX.Element {
  const path = `daily/${day.date}/leaderboard`;
  const first = useAnswer<Page>(path);
  const hasMoves = day.final && day.par !== null;
  const top = answerIn(useAnswer<TopWins>(hasMoves ? `daily/${day.date}/top-wins` : undefined));
  const [longer, setLonger] = useState<{ first: Page; all: Page }>();
  const action = useAction();
  if (!first || first instanceof Failure) return <Awaited failure={first} />;

  const shown = longer?.first === first ? longer.all : first;
  const showMore = async (): Promise<Failure | undefined> => {
    const page = await call<Page>("GET", `${path}?after=${encodeURIComponent(shown.next ?? "")}`);
    if (page instanceof Failure) return page;
    setLonger({ first, all: joined(shown, page) });
    return undefined;
  };
  const yours = day.you?.best;
  const isListed = shown.entries.some(({ player }) => player === yours?.player);
  const entries = yours && !isListed ? [...shown.entries, yours] : shown.entries;
  return (
    <>
      {entries.length === 0 ? (
        <p class="daily-awaited">{day.final ? "Nobody won this day." : "Nobody has won yet."}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it.
        <section class="leaderboard" tabIndex={0} aria-label="Ranking">
          <table>
            <thead>
              <tr>
                <th scope="col">Rank</th>
                <th scope="col">Player</th>
                <th scope="col">Moves</th>
                <th scope="col">Time</th>
                {top && (
                  <th scope="col" class="watch">
                    <span class="unseen">Replay</span>
                  </th>
                )}
              </tr>
            </thead>
            <tbody>
              {entries.map((entry) => (
                <Row
                  key={entry.player}
                  entry={entry}
                  isYours={entry.player === yours?.player}
                  top={top}
                />
              ))}
            </tbody>
          </table>
        </section>
      )}
      <Fault action={action} />
      <div class="leaderboard-foot">
        <span class="note">
          {shown.next
            ? `${formatCount(shown.entries.length)} of ${formatCount(day.players)}`
            : playerCount(shown.entries.length)}
        </span>
        {top && (
          <button type="button" class="button" onClick={() => watch(top)}>
            Solver’s line
          </button>
        )}
        {shown.next && (
          <ActionButton action={action} work={showMore}>
            Show more
          </ActionButton>
        )}
      </div>
    </>
  );
}
