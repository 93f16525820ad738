import type { JSX } from "preact";
import { hasWon } from "../../game/game.ts";
import type { DaySummary } from "../../protocol/daily.ts";
import type { History } from "../../protocol/player.ts";
import { ShareButtons } from "../shell/share-buttons.tsx";
import { session } from "../state/session.ts";
import { pageLink } from "../state/share.ts";
import { SUIT_PATHS } from "../table/faces.ts";
import { backToOrdinary, isOnDaily } from "./entry.ts";
import { ActionButton, Fault, Pending } from "./feedback.tsx";
import { Figures } from "./figures.tsx";
import { Histogram } from "./histogram.tsx";
import { useAction } from "./hooks.ts";
import { playDay, startToday } from "./play.ts";
import { Standing } from "./standing.tsx";
import { formatCount, resultInWords } from "./words.ts";

interface DayProps {
  readonly day: DaySummary;
  readonly today: string;
  readonly history: History | undefined;
}

/** Face-down cards, for a deal that has not been seen. */
function SecretDeal(): JSX.Element {
  return (
    <div class="secret-deal" aria-hidden="true">
      {[-2, -1, 0, 1, 2].map((turn) => (
        <svg key={turn} viewBox="-130 -130 260 260" style={{ "--turn": turn }} aria-hidden="true">
          {turn === 2 && <path d={SUIT_PATHS[3]} />}
        </svg>
      ))}
    </div>
  );
}

export function BackButton(): JSX.Element | null {
  if (!isOnDaily.value) return null;
  return (
    <button type="button" class="button" onClick={backToOrdinary}>
      Back to your game
    </button>
  );
}

function invitation(
  { date, final, you }: DaySummary,
  today: string,
): [text: string, label: string] {
  const saved = session.savedDaily(date);
  const isUnfinished = saved !== undefined && !hasWon(saved);
  if (you && !final) {
    const label =
      isUnfinished || !(you.best || you.assisted || saved?.ranked) ? "Continue" : "Play again";
    if (you.assisted) return ["", label];
    return [
      you.best ? "Your best win counts. Try for fewer moves." : "Your clock is running.",
      label,
    ];
  }
  if (date !== today) {
    return ["This day is over, so you play it unranked.", isUnfinished ? "Continue" : "Play"];
  }
  return [
    "One secret deal for everyone. Fewest moves wins, and time breaks a tie. Your clock runs from Start and never stops.",
    "Start",
  ];
}

/** One day: how it stands, and the way to its table. */
export function Day({ day, today, history }: DayProps): JSX.Element {
  const { date, par, players, you } = day;
  const action = useAction();
  const isUnstarted = date === today && !you;
  const [text, label] = invitation(day, today);
  const best = you?.best;
  return (
    <div class="daily-day">
      <div class="daily-chart">
        <Standing day={day} />
        {isUnstarted || players === 0 ? <SecretDeal /> : <Histogram day={day} />}
      </div>
      <div>
        <Figures counts={{ Par: par, Winners: players, Streak: history?.streak }} />
        <div role="status">
          <Pending />
        </div>
        {text && <p class="note">{text}</p>}
        <div class="actions">
          <BackButton />
          <ActionButton
            class="primary"
            action={action}
            work={isUnstarted ? startToday : () => playDay(day)}
          >
            {label}
          </ActionButton>
        </div>
        <Fault action={action} />
        {best && (
          <ShareButtons
            url={pageLink(`daily=${date}`)}
            text={`I won FreeCell Daily ${date}: ${resultInWords(best)}, number ${formatCount(best.rank)} of ${formatCount(players)}. Can you beat that?`}
          />
        )}
      </div>
    </div>
  );
}
