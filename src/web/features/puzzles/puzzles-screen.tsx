import "./puzzles.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { gradeFor, PUZZLE_KINDS, type PuzzleKind } from "../../../solver/puzzles/puzzle.ts";
import { useApp } from "../../app/context.ts";
import { t } from "../../text/catalogue.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { CardPicture } from "../../widgets/card-picture.tsx";
import type { PuzzleQueue, Series } from "./queue.ts";

const PICTURES: Readonly<Record<Series, readonly string[]>> = {
  save: ["2C 9H", "AS 7D*", "3H 4C", "5S TD"],
  finish: ["7S*", ">", "8S*", ">", "9S*"],
  own: ["6D 4S", "8C 3D*", ">", ""],
};

interface Props {
  readonly queue: PuzzleQueue;
}

function Offer(props: { series: Series; children: ComponentChildren }): JSX.Element {
  const { series, children } = props;
  return (
    <li>
      <CardPicture piles={PICTURES[series]} />
      <div>
        <h3>{t("puzzle.title", { series })}</h3>
        <p>{t("puzzles.about", { series })}</p>
        {children}
      </div>
    </li>
  );
}

function NumberedOffer({ queue, kind }: Props & { readonly kind: PuzzleKind }): JSX.Element {
  const { rating, solved } = queue.ladders[kind].standing.value;
  useLayoutEffect(() => queue.makeAhead(kind), []);
  const figures = { rating, level: gradeFor(rating), solved };
  return (
    <Offer series={kind}>
      <dl>
        {(["rating", "level", "solved"] as const).map((name) => (
          <div key={name}>
            <dt>{t(`puzzles.${name}`)}</dt>
            <dd>{figures[name]}</dd>
          </div>
        ))}
      </dl>
      <Button class="primary" onClick={() => queue.openNext(kind)}>
        {t("puzzles.play", { number: queue.nextNumber(kind) })}
        <span class="unseen">{t("puzzle.title", { series: kind })}</span>
      </Button>
    </Offer>
  );
}

export function PuzzlesScreen({ queue }: Props): JSX.Element {
  const app = useApp();
  const count = queue.own.due().length;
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
      <ul class="puzzle-offers">
        {PUZZLE_KINDS.map((kind) => (
          <NumberedOffer key={kind} queue={queue} kind={kind} />
        ))}
        <Offer series="own">
          <p class="puzzles-waiting">{t("puzzles.own.waiting", { count })}</p>
          {count > 0 && (
            <Button class="primary" onClick={() => queue.openNext("own")}>
              {t("puzzles.own.play")}
            </Button>
          )}
        </Offer>
      </ul>
    </Dialog>
  );
}
