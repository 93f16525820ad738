import "./puzzles.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { gradeFor } from "../../../solver/puzzles/puzzle.ts";
import { useApp, useAsync } from "../../app/context.ts";
import { t } from "../../text/catalogue.ts";
import { fullDealName } from "../../text/deals.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { CardPicture } from "../../widgets/card-picture.tsx";
import type { LosingMoves } from "./losing-moves.ts";
import type { PuzzleQueue } from "./queue.ts";
import { KINDS_IN_ORDER } from "./rating.ts";

interface Props {
  readonly queue: PuzzleQueue;
  readonly losingMoves: LosingMoves;
}

function Offer(props: {
  title: string;
  picture: readonly string[];
  children: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      <CardPicture piles={props.picture} />
      <div>
        <h3>{props.title}</h3>
        {props.children}
      </div>
    </li>
  );
}

function Rated({ queue }: Pick<Props, "queue">): JSX.Element {
  const { rating, solved } = queue.rating.standing.value;
  const figures = { rating, level: gradeFor(rating), solved };
  return (
    <div class="puzzles-rated">
      <dl>
        {(["rating", "level", "solved"] as const).map((name) => (
          <div key={name}>
            <dt>{t(`puzzles.${name}`)}</dt>
            <dd>{figures[name]}</dd>
          </div>
        ))}
      </dl>
      <Button class="primary" autofocus onClick={() => queue.openNext("mixed")}>
        {t("puzzles.play")}
      </Button>
    </div>
  );
}

function SecondChance({ queue, losingMoves }: Props): JSX.Element {
  const isExamined = useAsync(() => losingMoves.examine().then(() => true), []);
  const count = queue.own.due().length;
  const [held] = [...queue.own.held(), ...losingMoves.unexamined()];
  const waiting = t("puzzles.own.waiting", { count });
  return (
    <Offer title={t("puzzle.title", { kind: "own" })} picture={["6D 4S", "8C 3D*", ">", ""]}>
      <p>{t("puzzles.own.about")}</p>
      <p class="puzzles-figure" role="status">
        {count > 0 || (isExamined && !held) ? waiting : !isExamined && t("puzzles.own.looking")}
      </p>
      {isExamined && held && (
        <p class="note">{t("puzzles.own.held", { deal: fullDealName(held) })}</p>
      )}
      {count > 0 && <Button onClick={() => queue.openNext("own")}>{t("puzzles.own.play")}</Button>}
    </Offer>
  );
}

export function PuzzlesScreen({ queue, losingMoves }: Props): JSX.Element {
  const app = useApp();
  const { rating, runs, today } = queue;
  useLayoutEffect(() => {
    for (const id of [queue.next(), today]) queue.makeAhead(id);
  }, []);
  if (!app.platform.solver.isSupported) {
    return (
      <Dialog title={t("command.puzzles")}>
        <p>{t("puzzles.needsBrowser")}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title={t("command.puzzles")} class="page puzzles">
      <p>{t("puzzles.lead")}</p>
      <Rated queue={queue} />
      <ul class="puzzle-offers">
        <Offer title={t("puzzles.day")} picture={["2C 9H", "AS* 7D", "3H 4C"]}>
          <p>{t("puzzles.day.about")}</p>
          <p class="puzzles-figure">
            {t("puzzles.day.state", { solved: `${rating.resultOf(today)}` })}
          </p>
          <Button onClick={() => queue.open(today)}>{t("puzzles.day.play")}</Button>
        </Offer>
        <Offer title={t("puzzles.run")} picture={["7S", ">", "8S", ">", "9S*"]}>
          <p>{t("puzzles.run.about")}</p>
          <p class="puzzles-figure">{t("puzzles.run.best", { best: runs.best })}</p>
          <Button onClick={() => queue.openNext("run")}>
            {t("puzzles.run.play", { isUnderWay: runs.current !== undefined })}
          </Button>
        </Offer>
        <SecondChance queue={queue} losingMoves={losingMoves} />
      </ul>
      <h3>{t("puzzles.kinds")}</h3>
      <ul class="puzzle-kinds">
        {KINDS_IN_ORDER.map((kind) => {
          const lately = rating.lately(kind);
          return (
            <li key={kind}>
              <Button onClick={() => queue.openNext(kind)}>
                <span>{t("puzzle.title", { kind })}</span>{" "}
                {lately.tried > 0 && <small>{t("puzzles.lately", lately)}</small>}
              </Button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
