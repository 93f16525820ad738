// What the room, the standings and the projector all show of a race.
import "./race.css";
import type { ComponentChildren, JSX } from "preact";
import type { Race, RaceStanding } from "../../../protocol/races.ts";
import { DECK } from "../../../rules/cards.ts";
import { isStandard } from "../../../rules/variants.ts";
import { t } from "../../text/catalogue.ts";
import { rulesName, scoreInWords } from "../../text/deals.ts";
import { formatTime } from "../../text/formats.ts";
import { Icon } from "../../ui/icon.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { useSecondsUntil } from "../../widgets/server-hooks.ts";
import { hasFinished } from "./standings.ts";

export interface RaceProps {
  readonly race: Race;
}

/** A game's number stays out of sight until the end, since it could be looked up. */
export function termsOf(race: Race): string {
  const { order, minutes, level, game, phase } = race;
  return [
    t("race.order", { order }),
    t("race.minutes", { minutes }),
    level && t("level.name", { level }),
    game && phase === "over" && t("deal.name", { kind: t("deal.kind.number"), name: game }),
    !isStandard(race) && rulesName(race),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Each player keeps one colour on every screen. The golden angle sets neighbours far apart. */
export const laneStyle = ({ player, home = 0 }: { player: number; home?: number }): string =>
  `--hue: ${Math.round(player * 137.5) % 360}; --home: ${home / DECK.length}`;

function resultOf(row: RaceStanding, { phase }: Race): string {
  if (row.timeMs === null) {
    return phase === "over" && row.place === null ? t("race.absent") : t("race.home", row);
  }
  const score = scoreInWords({ moveCount: row.moves, timeMs: row.timeMs });
  return row.late ? t("race.late", { score }) : score;
}

/** The one figure that a racer is placed by. */
export function figureOf({ timeMs, moves, home }: RaceStanding, { order }: Race): string {
  if (timeMs === null) return String(home);
  return `✓ ${order === "time" ? formatTime(timeMs) : moves}`;
}

export function TimeLeft({ race }: RaceProps): JSX.Element {
  const seconds = useSecondsUntil(Date.parse(race.endsAt));
  return <>{formatTime(seconds * 1000)}</>;
}

/** The time left, while a race is running. */
export function RaceClock({ race }: { readonly race: Race | null }): JSX.Element | null {
  if (race?.phase !== "running") return null;
  return (
    <span class="time-left" role="timer" aria-label={t("race.timeLeft")}>
      <TimeLeft race={race} />
    </span>
  );
}

export function Countdown({ race }: RaceProps): JSX.Element {
  const seconds = useSecondsUntil(Date.parse(race.startsAt));
  return (
    <div class="countdown" role="timer" aria-live="assertive" aria-atomic="true">
      <span key={seconds}>{seconds || t("race.dealing")}</span>
    </div>
  );
}

interface LanesProps extends RaceProps {
  readonly rows: readonly RaceStanding[];
  readonly you?: number | undefined;
  /** One figure in place of a result in words, where room is short. */
  readonly isBrief?: boolean;
  readonly actionFor?: ((row: RaceStanding) => ComponentChildren) | undefined;
}

/** A bar for each racer, filled by their cards home. */
export function Lanes({ race, rows, you, isBrief, actionFor }: LanesProps): JSX.Element {
  return (
    <ol class="lanes" aria-label={t("race.standings")}>
      {rows.map((row) => (
        <li key={row.player} class={row.player === you ? "yours" : ""} style={laneStyle(row)}>
          <span class="lane-place">{row.place ?? "–"}</span>
          <span class="lane-name">
            <bdi>{row.name}</bdi>
            {row.player === you && <small> {t("room.you")}</small>}
          </span>
          <span class="lane-result">{(isBrief ? figureOf : resultOf)(row, race)}</span>
          {actionFor?.(row)}
        </li>
      ))}
    </ol>
  );
}

/** The first three. Racers who tie stand on steps of one height. */
export function Podium({ race, rows }: Pick<LanesProps, "race" | "rows">): JSX.Element {
  const placed = rows.filter(({ place }) => place !== null).slice(0, 3);
  if (placed.length === 0) return <p class="note podium-empty">{t("race.nobodyPlayed")}</p>;
  return (
    <ol class="podium" aria-label={t("race.podium")}>
      {placed.map((row) => (
        <li key={row.player} data-place={row.place}>
          {row.place === 1 && hasFinished(row) && <Icon path={MORE_ICONS.star} />}
          <bdi>{row.name}</bdi>
          <small>{resultOf(row, race)}</small>
          <strong>{row.place}</strong>
        </li>
      ))}
    </ol>
  );
}
