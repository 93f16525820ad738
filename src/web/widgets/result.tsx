// The parts from which each mode builds its result screen.
import { useServices } from "../app/services.ts";
import "./result.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { asLinked, formatGameLink } from "../../game/game-link.ts";
import type { Deal } from "../../game/origin.ts";
import { isUnderWay } from "../../game/play/game.ts";
import { starsFor } from "../../game/record/achievements.ts";
import type { FinishedGame } from "../../game/record/finished.ts";
import { useApp } from "../app/context.ts";
import { VIEWER, viewingOf } from "../app/routes.ts";
import type { Par } from "../platform/solver/jobs.ts";
import { t } from "../text/catalogue.ts";
import { dealName, fullDealName, scoreInWords } from "../text/deals.ts";
import { formatTime } from "../text/formats.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Figures } from "../ui/figures.tsx";
import { ICONS, Icon } from "../ui/icon.tsx";
import { useLayer } from "../ui/layer.ts";
import { MORE_ICONS } from "../ui/more-icons.ts";
import { ShareButtons } from "../ui/share-buttons.tsx";
import { StarRow } from "./stars.tsx";

export interface WinProps {
  readonly win: FinishedGame;
}

/** A win from the record. The screen closes if there is none with this id. */
export function useWin(id: string): FinishedGame | undefined {
  const { errors } = useApp();
  const { record, pars } = useServices();
  const { close } = useLayer();
  const [win, setWin] = useState<FinishedGame>();
  useLayoutEffect(() => {
    void record.find(id).then((found) => {
      if (!found?.won) return close();
      setWin(found);
      errors.inBackground(() => pars.settle(found));
    });
  }, [id]);
  return win;
}

interface FrameProps {
  readonly subtitle: string;
  /** Shown on the cloth, under the title. */
  readonly score?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function ResultFrame({ subtitle, score, children }: FrameProps): JSX.Element {
  return (
    <Dialog title={t("game.won")} class="result">
      <div class="result-banner">
        <p class="result-deal">{subtitle}</p>
        {score}
      </div>
      <div class="result-rest">{children}</div>
    </Dialog>
  );
}

export const subtitleOf = (win: FinishedGame): string =>
  win.hinted ? t("result.hinted", { deal: fullDealName(win) }) : fullDealName(win);

/** What to say of a win that is as short as par, or shorter. */
function featOf({ moveCount, hinted }: FinishedGame, par: Par): string | undefined {
  const under = par.moveCount - moveCount;
  if (under < 0 || hinted) return undefined;
  if (under > 0) return t("par.beaten", { under });
  return t(par.proved ? "par.perfect" : "par.matched");
}

interface ParProps extends WinProps {
  /** Undefined while it is being found, and null if it cannot be. */
  readonly par: Par | null | undefined;
}

function ParLine({ win, par }: ParProps): JSX.Element {
  const feat = par && featOf(win, par);
  return (
    <p class="par-line" aria-live="polite">
      <strong class={feat ? "feat" : undefined}>{feat || t("result.wellPlayed")}</strong>
    </p>
  );
}

/** Stars, moves, par and time, and a line on how the win stands against par. */
export function FiguresAgainst({ win, par }: ParProps): JSX.Element {
  const parFigure = (
    <span data-stat="par" title={par ? t(par.proved ? "par.proved" : "par.known") : undefined}>
      {par === undefined ? "…" : (par?.moveCount ?? "—")}
    </span>
  );
  return (
    <>
      {par !== null && (
        <StarRow stars={par && starsFor(win.moveCount, par.moveCount, win.hinted)} />
      )}
      <Figures
        figures={[
          [t("status.moves"), win.moveCount],
          [t("par.label"), parFigure],
          [t("status.time"), formatTime(win.timeMs)],
        ]}
      />
      <ParLine win={win} par={par} />
    </>
  );
}

/** The figures of a win, against the par that this device finds. */
export function WinFigures({ win }: WinProps): JSX.Element {
  return <FiguresAgainst win={win} par={useServices().pars.of(win)} />;
}

interface BadgeProps {
  readonly icon: string;
  readonly children: string;
}

/** One thing to be proud of. */
export function Badge({ icon, children }: BadgeProps): JSX.Element {
  return (
    <span class="badge">
      <Icon path={icon} />
      {children}{" "}
    </span>
  );
}

export function ShareWin({ win }: WinProps): JSX.Element | null {
  const query = formatGameLink({ deal: win, challenge: asLinked(win) });
  const text = t("result.shared", {
    deal: dealName(win),
    score: scoreInWords(win),
    hinted: win.hinted,
  });
  return query ? <ShareButtons query={query} text={text} /> : null;
}

export function StudyButtons({ win }: WinProps): JSX.Element {
  const { router } = useApp();
  return (
    <Button onClick={() => router.open(VIEWER.at(viewingOf(win, "review")))}>
      <Icon path={MORE_ICONS.review} />
      {t("viewer.review")}
    </Button>
  );
}

interface NextStepsProps {
  /** The id of the game that was won, which may no longer be on the table. */
  readonly game: Deal & { readonly id: string };
  /** The step that is offered in place of New game. */
  readonly next?: { readonly label: string; readonly run: () => unknown } | undefined;
  /** The lesser buttons. */
  readonly children?: ComponentChildren;
}

/** One large button, to the player's own unfinished game or else a new one, over the lesser ways on. */
export function NextSteps({ game, next, children }: NextStepsProps): JSX.Element {
  const app = useApp();
  const { dealer } = app;
  const own = dealer.ownGame;
  const random = { label: t("command.new"), run: () => dealer.dealRandom() };
  const back = own &&
    isUnderWay(own) && { label: t("command.back"), run: () => dealer.resume(own) };
  const main = back || next || random;
  // Any game can be restarted from the toolbar, but only a ranked one has something to gain by it.
  const canImprove = app.gameId.value === game.id && app.mode.value?.isRanked;
  return (
    <div class="next-steps">
      <Button class="primary" autofocus onClick={main.run}>
        {main.label}
        <Icon path={MORE_ICONS.next} mirrored />
      </Button>
      <div class="other-steps">
        {main === next && (
          <Button onClick={random.run}>
            <Icon path={ICONS.add} />
            {random.label}
          </Button>
        )}
        {canImprove && (
          <Button onClick={() => dealer.onTable(() => app.moves.restart())}>
            <Icon path={ICONS.restart} />
            {t("result.again")}
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}
