import type { ComponentType, JSX } from "preact";
import { formatTime } from "../../game/clock.ts";
import { compareScores } from "../../game/finished.ts";
import type { Game, Score } from "../../game/game.ts";
import { formatGameLink } from "../../game/link.ts";
import { dealName } from "../../game/origin.ts";
import { plural } from "../../game/speech.ts";
import { AgainstPar, NextSteps, ParFigure } from "../coach/result.tsx";
import { DailyResult } from "../daily/result.tsx";
import { ShareButtons } from "../shell/share-buttons.tsx";
import { best } from "../state/record.ts";
import { pageLink } from "../state/share.ts";

export interface ResultProps {
  readonly game: Game;
  readonly score: Score;
}

const inWords = ({ moveCount, timeMs }: Score): string =>
  `${plural(moveCount, "move")} in ${formatTime(timeMs)}`;

function Figures({ game, score }: ResultProps): JSX.Element {
  return (
    <dl class="figures">
      <div>
        <dt>Moves</dt>
        <dd>{score.moveCount}</dd>
      </div>
      <ParFigure game={game} score={score} />
      <div>
        <dt>Time</dt>
        <dd>{formatTime(score.timeMs)}</dd>
      </div>
    </dl>
  );
}

function AgainstBest({ game }: ResultProps): JSX.Element | null {
  // A ranked game has the server's word on its best.
  if (game.ranked) return null;
  const other = best.value?.id === game.id ? undefined : best.value;
  return <p>{other ? `Your best here is ${inWords(other)}.` : "Your best on this deal."}</p>;
}

function AgainstFriend({ game: { challenge }, score }: ResultProps): JSX.Element | null {
  if (!challenge) return null;
  // A link holds whole seconds.
  const lead = compareScores(challenge, { ...score, timeMs: score.timeMs - (score.timeMs % 1000) });
  const verdict =
    lead > 0
      ? "You beat your friend’s"
      : lead < 0
        ? "Still to beat: your friend’s"
        : "You tied your friend’s";
  return <p>{`${verdict} ${inWords(challenge)}.`}</p>;
}

function Share({ game, score }: ResultProps): JSX.Element | null {
  const query = formatGameLink({ deal: game, challenge: score });
  const text = `I won FreeCell ${dealName(game)}: ${inWords(score)}. Can you beat that?`;
  return query ? <ShareButtons url={pageLink(query)} text={text} /> : null;
}

/** The result screen, from top to bottom. A part that has nothing to say gives null. */
export const RESULT_PARTS: readonly ComponentType<ResultProps>[] = [
  Figures,
  AgainstPar,
  DailyResult,
  AgainstBest,
  AgainstFriend,
  Share,
  NextSteps,
];
