import { MORE_ICONS } from "../../ui/more-icons.ts";
import "./podium.css";
import type { JSX } from "preact";
import type { RaceStanding } from "../../../protocol/races.ts";
import { t } from "../../text/catalogue.ts";
import { Icon } from "../../ui/icon.tsx";
import { type LanesProps, laneStyle, resultOf } from "./race-parts.tsx";
import { hasFinished, podiumOf } from "./standings.ts";

type Props = Pick<LanesProps, "rows" | "you" | "actionFor">;

function Racer({ row, you, actionFor }: Omit<Props, "rows"> & { row: RaceStanding }): JSX.Element {
  return (
    <div class="podium-racer" style={laneStyle(row)}>
      <span class="podium-name">
        <bdi>{row.name}</bdi>
        {row.player === you && <small> {t("room.you")}</small>}
      </span>
      <small>{resultOf(row)}</small>
      {actionFor?.(row)}
    </div>
  );
}

/** The first three places. Racers who tie share a step. */
export function Podium({ rows, ...rest }: Props): JSX.Element | null {
  const { steps } = podiumOf(rows);
  if (rows.length === 0) return <p class="note podium-empty">{t("race.nobodyPlayed")}</p>;
  if (steps.length === 0) return null;
  return (
    <ol class="podium" aria-label={t("race.podium")}>
      {steps.map(({ place, racers, namesAll }) => (
        <li key={place} data-place={place}>
          {place === 1 && racers.some(hasFinished) && <Icon path={MORE_ICONS.trophy} />}
          {namesAll ? (
            racers.map((row) => <Racer key={row.player} row={row} {...rest} />)
          ) : (
            <span class="podium-name">{t("race.tied", { count: racers.length })}</span>
          )}
          <div class="podium-step">
            <strong>{place}</strong>
          </div>
        </li>
      ))}
    </ol>
  );
}
