import { useServices } from "../../app/services.ts";
import "./statistics.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tableKey } from "../../../game/origin.ts";
import type { RecordDatabase } from "../../../game/record/database.ts";
import type { FinishedGame } from "../../../game/record/finished.ts";
import { latestGames, summaries } from "../../../game/record/queries.ts";
import { emptySummary, type RecordSummary } from "../../../game/record/summary.ts";
import { isStandard, type Rules, STANDARD_RULES } from "../../../rules/variants.ts";
import { useApp, useAsync } from "../../app/context.ts";
import { t } from "../../text/catalogue.ts";
import { rulesName } from "../../text/deals.ts";
import { Button } from "../../ui/button.tsx";
import { ByLevel } from "./by-level.tsx";
import { EarlierProgram } from "./earlier-totals.tsx";
import { GameRow } from "./game-row.tsx";
import { Habits } from "./habits.tsx";
import { ParChart } from "./par-chart.tsx";
import { Totals } from "./totals.tsx";
import "../../ui/parts.css";

/** Offers to remove the games that a reset on another device has removed there. */
function ResetElsewhere({ all }: { readonly all: readonly RecordSummary[] }): JSX.Element | null {
  const { run } = useApp();
  const { resets } = useServices();
  const count = resets.gamesLeftOver(all);
  if (count === 0) return null;
  return (
    <div class="inline-warning reset-elsewhere">
      <p>{t("reset.elsewhere", { count })}</p>
      <div class="actions">
        <Button onClick={() => resets.settle()}>{t("reset.keep")}</Button>
        <Button class="danger" onClick={() => run(() => resets.removeLeftOver())}>
          {t("reset.follow")}
        </Button>
      </div>
    </div>
  );
}

const PAGE_SIZE = 10;
const CHARTED_WINS = 100;

interface Page {
  readonly rules: Rules;
  /** The last game of each page that has been turned. */
  readonly turned: readonly FinishedGame[];
}

interface Contents extends Page {
  readonly all: readonly RecordSummary[];
  readonly wins: readonly FinishedGame[];
  /** One more than a page, if there is another page. */
  readonly games: readonly FinishedGame[];
}

async function load(database: RecordDatabase, { rules, turned }: Page): Promise<Contents> {
  const table = tableKey(rules);
  const [all, wins, games] = await Promise.all([
    summaries(database),
    latestGames(database, { index: "won", table, count: CHARTED_WINS }),
    latestGames(database, { index: "ended", table, count: PAGE_SIZE + 1, before: turned.at(-1) }),
  ]);
  return { rules, turned, all, wins, games };
}

interface BodyProps {
  readonly contents: Contents;
  readonly onTurn: (page: Page) => void;
}

function Body({ contents, onTurn }: BodyProps): JSX.Element {
  const { rules, turned, all, wins, games } = contents;
  const table = tableKey(rules);
  const played = [STANDARD_RULES, rules, ...all.map((summary) => summary.rules)];
  const tables = new Map(played.map((each) => [tableKey(each), each]));
  const summary = all.find((one) => one.table === table) ?? emptySummary(rules);
  const hasOlder = games.length > PAGE_SIZE;
  const older = [...turned, games[PAGE_SIZE - 1] as FinishedGame];
  return (
    <>
      <ResetElsewhere all={all} />
      {tables.size > 1 && (
        <select
          class="field"
          aria-label={t("family.game")}
          value={table}
          onChange={({ currentTarget }) =>
            onTurn({ rules: tables.get(currentTarget.value) as Rules, turned: [] })
          }
        >
          {[...tables].map(([key, each]) => (
            <option key={key} value={key}>
              {rulesName(each)}
            </option>
          ))}
        </select>
      )}
      <Totals summary={summary} />
      <div class="record-columns">
        <div>
          <Habits rules={rules} />
          {isStandard(rules) && <ByLevel summary={summary} />}
          <h3>{t("statistics.overPar")}</h3>
          <ParChart wins={wins} />
          <EarlierProgram />
        </div>
        <div>
          <h3>{t("statistics.games")}</h3>
          {games.length === 0 && <p class="note">{t("statistics.noGames")}</p>}
          <ul class="games">
            {games.slice(0, PAGE_SIZE).map((game) => (
              <GameRow key={game.id} game={game} />
            ))}
          </ul>
          {(hasOlder || turned.length > 0) && (
            <div class="actions">
              <Button
                disabled={!turned.length}
                onClick={() => onTurn({ rules, turned: turned.slice(0, -1) })}
              >
                {t("statistics.newer")}
              </Button>
              <Button disabled={!hasOlder} onClick={() => onTurn({ rules, turned: older })}>
                {t("statistics.older")}
              </Button>
            </div>
          )}
        </div>
      </div>
    </>
  );
}

export function Statistics(): JSX.Element {
  const { game } = useApp();
  const { record } = useServices();
  const [page, setPage] = useState<Page>({
    rules: game.peek()?.rules ?? STANDARD_RULES,
    turned: [],
  });
  const failed = (error: unknown): "failed" => {
    console.warn(error);
    return "failed";
  };
  const contents = useAsync(
    () => load(record.database, page).catch(failed),
    [page, record.revision.value],
  );
  return (
    <div class="record">
      {contents === "failed" ? (
        <p class="fault">{t("statistics.failed")}</p>
      ) : (
        contents && <Body contents={contents} onTurn={setPage} />
      )}
    </div>
  );
}
