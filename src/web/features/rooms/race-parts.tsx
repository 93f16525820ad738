// What the room, the standings and the projector all show of a race.
import "./race.css";
import type { ComponentChildren, JSX } from "preact";
import type { Race, RaceStanding } from "../../../protocol/races.ts";
import type { Room } from "../../../protocol/rooms.ts";
import { DECK } from "../../../rules/cards.ts";
import { isStandard } from "../../../rules/variants.ts";
import { t } from "../../text/catalogue.ts";
import { rulesName, scoreInWords } from "../../text/deals.ts";
import { formatTime, isolated } from "../../text/formats.ts";
import { useSecondsUntil } from "../../widgets/server-hooks.ts";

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

export function resultOf(row: RaceStanding): string {
  const { moves, timeMs, late } = row;
  const score = timeMs === null ? t("race.home", row) : scoreInWords({ moveCount: moves, timeMs });
  return late ? t("race.late", { score }) : score;
}

/** Says what the network did to the results, if anything. */
export function Mishaps({ race }: RaceProps): JSX.Element | null {
  const notes = race.standings.flatMap(({ name, ownTimeMs, lateMoves, late }) => [
    ownTimeMs !== null &&
      (race.order === "time" || late) &&
      t("race.slowWin", { name: isolated(name), time: formatTime(ownTimeMs) }),
    lateMoves !== null && t("race.lateWin", { name: isolated(name), moves: lateMoves }),
  ]);
  const text = [race.outage && t("race.outage"), ...notes].filter(Boolean).join(" ");
  return text ? <p class="note mishaps">{text}</p> : null;
}

/** The one figure that a racer is placed by. */
export function figureOf({ timeMs, moves, home }: RaceStanding, { order }: Race): string {
  if (timeMs === null) return String(home);
  return `✓ ${order === "time" ? formatTime(timeMs) : moves}`;
}

export function TimeLeft({ endsAt }: { readonly endsAt: number }): JSX.Element {
  const seconds = useSecondsUntil(endsAt);
  return <>{formatTime(seconds * 1000)}</>;
}

/** The time left, while a race is running. */
export function RaceClock({ race }: { readonly race: Race | null }): JSX.Element | null {
  if (race?.phase !== "running") return null;
  return (
    <span class="time-left" role="timer" aria-label={t("race.timeLeft")}>
      <TimeLeft endsAt={Date.parse(race.endsAt)} />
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

export interface LanesProps extends RaceProps {
  readonly rows: readonly RaceStanding[];
  readonly you?: number | undefined;
  /** Members who are not racing, and so have only their names shown. */
  readonly onlookers?: Room["members"];
  /** One figure in place of a result in words, where room is short. */
  readonly isBrief?: boolean;
  readonly actionFor?: ((row: RaceStanding) => ComponentChildren) | undefined;
}

/** A bar for each racer, filled by their cards home. */
export function Lanes(props: LanesProps): JSX.Element | null {
  const { race, rows, you, onlookers = [], isBrief, actionFor } = props;
  if (rows.length + onlookers.length === 0) return null;
  return (
    <ol class="lanes" aria-label={t("race.standings")}>
      {rows.map((row) => (
        <li key={row.player} class={row.player === you ? "yours" : ""} style={laneStyle(row)}>
          <span class="lane-place">{row.place ?? "–"}</span>
          <span class="lane-name">
            <bdi>{row.name}</bdi>
            {row.player === you && <small> {t("room.you")}</small>}
          </span>
          <span class="lane-result">{isBrief ? figureOf(row, race) : resultOf(row)}</span>
          {actionFor?.(row)}
        </li>
      ))}
      {onlookers.map((member) => (
        <li key={member.player} class="onlooker" style={laneStyle(member)}>
          <span class="lane-place" />
          <span class="lane-name">
            <bdi>{member.name}</bdi>
          </span>
        </li>
      ))}
    </ol>
  );
}
