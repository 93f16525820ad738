import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { InputError } from "../../../rules/input.ts";
import { useApp } from "../../app/context.ts";
import { t } from "../../text/catalogue.ts";
import { Button } from "../../ui/button.tsx";
import { ICONS } from "../../ui/icon.tsx";
import { useLayer } from "../../ui/layer.ts";
import { GuidePanel, GuideTool } from "../../widgets/guide-panel.tsx";
import { PUZZLES, SHARE_PUZZLE } from "./routes.ts";
import { Sitting } from "./sitting.ts";
import { Supply } from "./supply.ts";

const PATIENCE_MS = 300;
/** Show solution takes the place of Next puzzle, and a second tap on that must not cost a puzzle. */
const SOLUTION_WAIT_MS = 1000;

interface Props {
  readonly sitting: Sitting;
}

function Buttons({ sitting }: Props): JSX.Element {
  const app = useApp();
  const { series, puzzle, wasTried } = sitting.exercise;
  const { stage } = sitting.remark.value;
  const mayGoOn = stage === "playing" && (wasTried || sitting.outcome.value !== undefined);
  const [isNew, setNew] = useState(true);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setNew(false), SOLUTION_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      {stage !== "solved" && (
        <Button disabled={isNew} onClick={() => sitting.reveal()}>
          {t("puzzle.button.solution")}
        </Button>
      )}
      {stage === "solved" && puzzle.kind === "save" && (
        <Button onClick={() => app.run(() => sitting.watchWin())}>
          {t("puzzle.button.watch")}
        </Button>
      )}
      {stage === "wrong" && (
        <Button class="primary" onClick={() => sitting.tryAgain()}>
          {t("puzzle.button.again")}
        </Button>
      )}
      {(stage === "solved" || mayGoOn) && (
        <Button class={mayGoOn ? "" : "primary"} onClick={() => app.part(Supply).openAfter(series)}>
          {t("puzzle.button.next")}
        </Button>
      )}
    </>
  );
}

function PuzzlePanel({ sitting }: Props): JSX.Element {
  const { router } = useApp();
  useLayoutEffect(() => sitting.open(), []);
  const { series, puzzle, subtitle, link } = sitting.exercise;
  const remark = sitting.remark.value;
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
      <Buttons sitting={sitting} />
    </GuidePanel>
  );
}

interface Params {
  readonly puzzle: string;
  readonly kind?: string | undefined;
}

/** The last puzzle stays on the table until the next is ready. */
export default function PuzzleScreen({ puzzle, kind }: Params): JSX.Element | null {
  const app = useApp();
  const { close } = useLayer();
  const [sitting, setSitting] = useState<Sitting>();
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
    void app
      .part(Supply)
      .exerciseAt(puzzle, kind)
      .catch(explain)
      .then((exercise) => {
        if (!isWanted) return;
        stopWaiting();
        if (exercise) setSitting(new Sitting(app, exercise));
        else close();
      });
    return () => {
      isWanted = false;
      stopWaiting();
    };
  }, [puzzle, kind]);
  return sitting ? <PuzzlePanel key={sitting} sitting={sitting} /> : null;
}
