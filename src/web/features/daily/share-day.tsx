import type { JSX } from "preact";
import type { Challenge } from "../../../game/play/game.ts";
import { starsFor } from "../../../game/record/achievements.ts";
import type { DaySummary } from "../../../protocol/daily.ts";
import { t } from "../../text/catalogue.ts";
import { scoreInWords } from "../../text/deals.ts";
import { dayWithYear } from "../../text/formats.ts";
import { ShareButtons } from "../../ui/share-buttons.tsx";
import { resultInWords } from "./standing.tsx";

interface ShareDayProps {
  readonly date: string;
  /** Undefined while the server cannot be reached. */
  readonly day: DaySummary | undefined;
  readonly score: Challenge;
}

/** A few lines that give the score, and nothing of the cards. */
function resultText({ date, day, score }: ShareDayProps): string {
  const { moveCount, hinted = false } = score;
  const stars = day?.par ? "★".repeat(starsFor(moveCount, day.par, hinted)).padEnd(3, "☆") : "";
  const best = day?.you?.best;
  // The rank belongs to the player's best win, which may be another.
  const isRanked = best?.moves === moveCount && !hinted;
  const words = isRanked ? resultInWords(best) : scoreInWords(score);
  return [
    t("daily.shared", { date: dayWithYear(date), stars }).trim(),
    t("daily.sharedScore", { score: words, par: day?.par ?? "none", hinted }),
    day && isRanked && t("daily.sharedRank", { rank: best.rank, players: day.players }),
  ]
    .filter(Boolean)
    .join("\n");
}

export function ShareDay(props: ShareDayProps): JSX.Element {
  return <ShareButtons query={`daily=${props.date}`} text={resultText(props)} isResult />;
}
