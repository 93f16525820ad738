import "./leaderboard.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dailyDeal } from "../../../game/daily/notes.ts";
import type { DaySummary, Entry, Leaderboard as Page, TopWins } from "../../../protocol/daily.ts";
import { useApp } from "../../app/context.ts";
import type { Place } from "../../app/router.ts";
import { VIEWER } from "../../app/routes.ts";
import type { Server } from "../../app/server.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { formatCount, formatTime, isolated } from "../../text/formats.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { Awaited, Fault, TaskButton } from "../../widgets/feedback.tsx";
import { answerIn, useAnswer, useLoaded, useServer, useTask } from "../../widgets/server-hooks.ts";

/** The replay of one of a final board's wins, or without one of the solver's. */
function replayOf(top: TopWins, win?: TopWins["wins"][number]): Place {
  const title = win
    ? t("leaderboard.winOf", { rank: win.rank, name: isolated(win.name) })
    : t("leaderboard.solversWin");
  const moves = (win?.solution ?? top.parSolution).join(" ");
  return VIEWER.at({ deal: dailyDeal(top), moves, times: win?.times, title });
}

interface RowProps {
  readonly entry: Entry;
  readonly isYours: boolean;
  readonly top: TopWins | undefined;
}

function Row({ entry, isYours, top }: RowProps): JSX.Element {
  const { router } = useApp();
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
          {isYours && <small>{t("daily.you")}</small>}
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
              aria-label={t("leaderboard.watch", { name })}
              onClick={() => router.open(replayOf(top, win))}
            >
              <Icon path={MORE_ICONS.play} />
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

interface Ranking {
  readonly day: DaySummary;
  readonly page: Page;
}

/** A page and the player's own rank are asked for together, so that they agree. */
async function ask(server: Server, date: string, after: string): Promise<Ranking | Failure> {
  const [page, day] = await Promise.all([
    server.call("GET /daily/:date/leaderboard", { params: { date }, query: { after } }),
    server.call("GET /daily/:date", { params: { date } }),
  ]);
  if (page instanceof Failure) return page;
  return day instanceof Failure ? day : { day, page };
}

/** A day's ranking. The player's own row sticks to whichever edge it would scroll past. */
export function Leaderboard({ date }: { readonly date: string }): JSX.Element {
  const { router } = useApp();
  const server = useServer();
  const first = useLoaded(date, () => ask(server, date, ""));
  const hasMoves = answerIn(first)?.day.final === true && answerIn(first)?.day.par !== null;
  const top = answerIn(useAnswer(hasMoves && "GET /daily/:date/top-wins", { params: { date } }));
  const [longer, setLonger] = useState<{ first: Ranking; all: Ranking }>();
  const task = useTask();
  if (!first || first instanceof Failure) return <Awaited failure={first} />;

  const { day, page: shown } = longer?.first === first ? longer.all : first;
  const showMore = async (): Promise<Failure | undefined> => {
    const more = await ask(server, date, shown.next ?? "");
    if (more instanceof Failure) return more;
    setLonger({ first, all: { day: more.day, page: joined(shown, more.page) } });
    return undefined;
  };
  const yours = day.you?.best;
  const isListed = shown.entries.some(({ player }) => player === yours?.player);
  const entries = yours && !isListed ? [...shown.entries, yours] : shown.entries;
  return (
    <>
      {entries.length === 0 ? (
        <p class="awaited">{t("leaderboard.empty", { isFinal: day.final })}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it.
        <section class="leaderboard" tabIndex={0} aria-label={t("leaderboard.ranking")}>
          <table>
            <thead>
              <tr>
                <th scope="col">{t("leaderboard.rank")}</th>
                <th scope="col">{t("leaderboard.player")}</th>
                <th scope="col">{t("status.moves")}</th>
                <th scope="col">{t("status.time")}</th>
                {top && (
                  <th scope="col" class="watch">
                    <span class="unseen">{t("viewer.replay")}</span>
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
      <Fault task={task} />
      <div class="leaderboard-foot">
        <span class="note">
          {shown.next
            ? t("leaderboard.shown", { count: shown.entries.length, players: day.players })
            : t("leaderboard.players", { players: shown.entries.length })}
        </span>
        {top && <Button onClick={() => router.open(replayOf(top))}>{t("viewer.solution")}</Button>}
        {shown.next && (
          <TaskButton task={task} work={showMore}>
            {t("leaderboard.more")}
          </TaskButton>
        )}
      </div>
    </>
  );
}
