import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { InputError } from "../../../rules/input.ts";
import { useApp } from "../../app/context.ts";
import { PUZZLES, SHARE_PUZZLE } from "../../app/routes.ts";
import { t } from "../../text/catalogue.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ICONS } from "../../ui/icon.tsx";
import { useLayer } from "../../ui/layer.ts";
import { ShareButtons } from "../../ui/share-buttons.tsx";
import { GuidePanel, GuideTool } from "../../widgets/guide-panel.tsx";
import { PuzzleAttempt } from "./attempt.ts";
import type { PuzzleQueue } from "./queue.ts";

const PATIENCE_MS = 300;
/** Show solution takes the place of Next puzzle, and a second tap on that must not cost a puzzle. */
const SOLUTION_WAIT_MS = 1000;

interface Props {
  readonly queue: PuzzleQueue;
  readonly attempt: PuzzleAttempt;
}

function Buttons({ queue, attempt }: Props): JSX.Element {
  const app = useApp();
  const { series, puzzle, wasTried } = attempt.exercise;
  const { stage } = attempt.remark.value;
  const mayGoOn = stage === "playing" && (wasTried || attempt.outcome.value !== undefined);
  const [isNew, setNew] = useState(true);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setNew(false), SOLUTION_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      {stage !== "solved" && (
        <Button disabled={isNew} onClick={() => attempt.reveal()}>
          {t("puzzle.button.solution")}
        </Button>
      )}
      {stage === "solved" && puzzle.kind === "save" && (
        <Button onClick={() => app.run(() => attempt.watchWin())}>
          {t("puzzle.button.watch")}
        </Button>
      )}
      {stage === "wrong" && (
        <Button class="primary" onClick={() => attempt.tryAgain()}>
          {t("puzzle.button.again")}
        </Button>
      )}
      {(stage === "solved" || mayGoOn) && (
        <Button class={mayGoOn ? "" : "primary"} onClick={() => queue.openAfter(series)}>
          {t("puzzle.button.next")}
        </Button>
      )}
    </>
  );
}

function PuzzlePanel({ queue, attempt }: Props): JSX.Element {
  const { router } = useApp();
  useLayoutEffect(() => attempt.open(), []);
  const { series, puzzle, subtitle, link } = attempt.exercise;
  const remark = attempt.remark.value;
  const moves = puzzle.kind === "finish" ? puzzle.moves : 0;
  return (
    <GuidePanel
      title={moves ? t("puzzle.title.finish", { moves }) : t("puzzle.title", { series })}
      subtitle={subtitle}
      tools={
        <>
          {link && (
            <GuideTool
              label={t("puzzle.share")}
              icon={ICONS.share}
              onClick={() => router.open(SHARE_PUZZLE.at({ link }))}
            />
          )}
          <GuideTool
            label={t("puzzle.all")}
            icon={ICONS.record}
            onClick={() => router.open(PUZZLES.at({}))}
          />
        </>
      }
      progress={[remark.rightMoves, moves || 1]}
      remark={remark}
      awaitsMove={remark.stage === "playing"}
    >
      <Buttons queue={queue} attempt={attempt} />
    </GuidePanel>
  );
}

interface Params {
  readonly queue: PuzzleQueue;
  readonly puzzle: string;
  readonly kind?: string | undefined;
}

/** The last puzzle stays on the table until the next is ready. */
export function PuzzleScreen({ queue, puzzle, kind }: Params): JSX.Element | null {
  const app = useApp();
  const { close } = useLayer();
  const [attempt, setAttempt] = useState<PuzzleAttempt>();
  useLayoutEffect(() => {
    const { notices, errors } = app;
    let isWanted = true;
    const patience = setTimeout(
      () => notices.say(t("puzzle.making"), { lasting: true }),
      PATIENCE_MS,
    );
    const stopWaiting = (): void => {
      clearTimeout(patience);
      if (notices.notice.peek()?.text === t("puzzle.making")) notices.clear();
    };
    const explain = (error: unknown): undefined => {
      if (!(error instanceof InputError)) return errors.report(error);
      notices.warn(t("puzzle.notOpened", { cause: error.message }));
    };
    void queue
      .exerciseAt(puzzle, kind)
      .catch(explain)
      .then((exercise) => {
        if (!isWanted) return;
        stopWaiting();
        if (exercise) setAttempt(new PuzzleAttempt(app, exercise));
        else close();
      });
    return () => {
      isWanted = false;
      stopWaiting();
    };
  }, [puzzle, kind]);
  return attempt ? <PuzzlePanel key={attempt} queue={queue} attempt={attempt} /> : null;
}

export function SharePuzzleScreen({ link }: { readonly link: string }): JSX.Element {
  return (
    <Dialog title={t("puzzle.share")}>
      <p>{t("puzzle.share.about")}</p>
      <ShareButtons query={link} text={t("puzzle.share.text")} />
    </Dialog>
  );
}
