import type { JSX } from "preact";
import { asLinked } from "../../../game/game-link.ts";
import { dealOf, tableKey } from "../../../game/origin.ts";
import { type Achievements, achievementsOf } from "../../../game/record/achievements.ts";
import { bestOf, compareScores, type FinishedGame } from "../../../game/record/finished.ts";
import type { PlayerRecord } from "../../../game/record/player-record.ts";
import { summaries } from "../../../game/record/queries.ts";
import { isDealNumber } from "../../../rules/deal.ts";
import { useApp, useAsync } from "../../app/context.ts";
import { type Needs, useServices } from "../../app/services.ts";
import { t, tFacts } from "../../text/catalogue.ts";
import { scoreInWords } from "../../text/deals.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import {
  Badge,
  NextSteps,
  ResultFrame,
  ShareWin,
  StudyButtons,
  subtitleOf,
  useWin,
  WinFigures,
  type WinProps,
} from "../../widgets/result.tsx";

interface InRecord {
  readonly achievements: Achievements | undefined;
  /** Undefined for the first win on a deal, which has nothing to be better than. */
  readonly best: FinishedGame | undefined;
}

async function lookUp(record: PlayerRecord, win: FinishedGame): Promise<InRecord> {
  await record.storeWaiting();
  // A browser that will not open its database has brought a warning of its own.
  const all = await summaries(record.database).catch(() => []);
  const summary = all.find(({ table }) => table === tableKey(win.rules));
  const wins = await record.winsOn(win, 2);
  return {
    achievements: summary && achievementsOf(win, summary),
    best: wins.length > 1 ? bestOf(wins) : undefined,
  };
}

function AgainstFriend({ win }: WinProps): JSX.Element | null {
  const game = useApp().game.value;
  const challenge = game?.id === win.id && game.challenge;
  if (!challenge) return null;
  const lead = compareScores(challenge, asLinked(win));
  const isAided = lead >= 0 && win.hinted && !challenge.hinted;
  const outcome = isAided ? "aided" : lead > 0 ? "beaten" : lead < 0 ? "ahead" : "tied";
  return <p class="note">{t("result.friend", { outcome, score: scoreInWords(challenge) })}</p>;
}

function Badges({ win, achievements, best }: WinProps & InRecord): JSX.Element {
  const { streak = 0, isLongestStreak, milestones = [] } = achievements ?? {};
  return (
    <div class="badges">
      {milestones.map((milestone) => (
        <Badge key={milestone.code} icon={MORE_ICONS.trophy}>
          {tFacts(`milestone.${milestone.code}`, milestone)}
        </Badge>
      ))}
      {streak > 1 && (
        <Badge icon={MORE_ICONS.flame}>
          {t(isLongestStreak ? "result.longestStreak" : "result.streak", { wins: streak })}
        </Badge>
      )}
      {best?.id === win.id && <Badge icon={MORE_ICONS.star}>{t("result.isBest")}</Badge>}
      {best && best.id !== win.id && (
        <p class="note">{t("result.best", { score: scoreInWords(best) })}</p>
      )}
      {milestones.some((one) => one.code === "wins" && one.wins === 1) && (
        <p class="note">{t("par.known")}</p>
      )}
      <AgainstFriend win={win} />
    </div>
  );
}

/** Someone who picks games by number is likely to be working through them in order. */
function nextInOrder(
  app: Needs<"game" | "dealer">,
  win: FinishedGame,
): Parameters<typeof NextSteps>[0]["next"] {
  const game = app.game.value;
  if (win.origin.kind !== "number" || game?.id !== win.id || !game.chosen) return undefined;
  const number = win.origin.number + 1;
  if (!isDealNumber(number)) return undefined;
  return {
    label: t("result.next", { number: String(number) }),
    run: () => app.dealer.choose({ ...dealOf(win), origin: { kind: "number", number } }),
  };
}

export function ResultScreen({ id }: { readonly id: string }): JSX.Element | null {
  const app = useApp();
  const { record } = useServices();
  const win = useWin(id);
  const inRecord = useAsync(async () => win && lookUp(record, win), [win]);
  // Badges that came later would move the buttons from under a finger.
  if (!win || !inRecord) return null;
  return (
    <ResultFrame subtitle={subtitleOf(win)} score={<WinFigures win={win} />}>
      <Badges win={win} {...inRecord} />
      <NextSteps game={win} next={nextInOrder(app, win)}>
        <ShareWin win={win} />
        <StudyButtons win={win} />
      </NextSteps>
    </ResultFrame>
  );
}
