import "./habits.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { HabitName } from "../../../game/coach/findings.ts";
import type { Rules } from "../../../rules/variants.ts";
import type { PuzzleKind } from "../../../solver/puzzles/puzzle.ts";
import { useApp } from "../../app/context.ts";
import { PRACTISE } from "../../app/routes.ts";
import { useServices } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { Button } from "../../ui/button.tsx";
import { HabitTally } from "./habit-tally.ts";

/** The puzzles that train each habit away. */
const CURES: Readonly<Record<HabitName, PuzzleKind>> = {
  cells: "clear",
  columns: "empty",
  covering: "dig",
  digging: "dig",
  home: "save",
  hand: "finish",
  twice: "finish",
};
const SHOWN = 4;

/** The habits that cost most in the player's last games, each with its trend and its puzzles. */
export function Habits({ rules }: { readonly rules: Rules }): JSX.Element | null {
  const app = useApp();
  const services = useServices();
  const tally = useMemo(() => new HabitTally({ ...app, ...services }), []);
  useLayoutEffect(() => {
    const closed = new AbortController();
    if (app.platform.solver.isSupported)
      app.errors.inBackground(() => tally.count(rules, closed.signal));
    return () => closed.abort();
  }, [rules, services.record.revision.value]);
  const { games, left, totals } = tally.state.value;
  if (games + left === 0) return null;
  return (
    <section class="habits">
      <h3>{t("habits.title")}</h3>
      <p class="note">{left > 0 ? t("habits.looking", { left }) : t("habits.basis", { games })}</p>
      {left === 0 && totals.length === 0 && <p>{t("habits.none")}</p>}
      <ul>
        {totals.slice(0, SHOWN).map(({ name, wasted, losses, trend }) => (
          <li key={name}>
            <div>
              <strong>{t("habit.title", { name })}</strong>{" "}
              {trend && <span class={`trend ${trend}`}>{t("habits.trend", { trend })}</span>}
              <p class="note">
                {t("habits.cost", { losses, wasted })} {t(`habit.${name}`)}
              </p>
            </div>
            <Button onClick={() => app.router.open(PRACTISE.at({ kind: CURES[name] }))}>
              {t("habits.practise")} <span class="unseen">{t("habit.title", { name })}</span>
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
