import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isUnderWay } from "../../../game/play/game.ts";
import type { FinishedGame } from "../../../game/record/finished.ts";
import type { Race, RaceStanding } from "../../../protocol/races.ts";
import { DECK } from "../../../rules/cards.ts";
import { useApp } from "../../app/context.ts";
import { RANKED_DAILY, raceOf } from "../../app/modes.ts";
import type { InRace } from "../../app/routes.ts";
import { useServices } from "../../app/services.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useLayer } from "../../ui/layer.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { Awaited, Fault, TaskButton } from "../../widgets/feedback.tsx";
import { answerIn, useAnswer, useServer, useTask } from "../../widgets/server-hooks.ts";
import { Podium } from "./podium.tsx";
import { Lanes, Mishaps, RaceClock, termsOf } from "./race-parts.tsx";
import { openReplay } from "./replays.ts";
import { Connection, HostButtons, JoinButton, type RoomProps, WaitForHost } from "./room-parts.tsx";
import { useRoom, useRooms } from "./rooms.ts";
import { hasFinished, inOrder, podiumOf, withProgress } from "./standings.ts";

interface Props extends RoomProps {
  readonly race: Race;
  readonly newest: Race | null;
  /** The player's win that the server has yet to hear of, and so to place. */
  readonly waitingWin: FinishedGame | undefined;
}

/** With the player's own row, so that a crowd does not bury the buttons. */
const ROWS_AT_FIRST = 10;

function headlineOf(race: Race, rows: readonly RaceStanding[], you: number): string | undefined {
  const own = rows.find(({ player }) => player === you);
  if (!own?.place) return undefined;
  const standing = { place: own.place, racers: rows.filter(({ place }) => place).length };
  if (race.phase === "over") return t("race.youCame", standing);
  return t(hasFinished(own) ? "race.youFinished" : "race.yourPlace", standing);
}

function Standings({ room, race, newest, waitingWin }: Props): JSX.Element {
  const { dealer, help, router } = useApp();
  const { games, membership } = useRooms();
  const app = { help, router, server: useServer() };
  const task = useTask();
  const hasWon = race.standings.some((row) => row.player === room.you && hasFinished(row));
  const rows = inOrder(
    waitingWin && !hasWon
      ? withProgress(race, [[room.you, DECK.length, waitingWin.moveCount]])
      : race,
  );
  const own = rows.find(({ player }) => player === room.you);
  const [showsAll, setShowsAll] = useState(false);
  const isOver = race.phase === "over";
  const listed = isOver ? podiumOf(rows).others : rows;
  const shown = listed.filter((row, index) => showsAll || index < ROWS_AT_FIRST || row === own);
  const save = games.saveOf(race);
  const replayButton = (row: RaceStanding): JSX.Element => (
    <span class="lane-action">
      {row.moves > 0 && (
        <button
          type="button"
          class="round"
          aria-label={t("race.watch", { name: row.name })}
          title={t("race.watch", { name: row.name })}
          onClick={() => task.run((signal) => openReplay(app, race, row, false, signal))}
        >
          <Icon path={MORE_ICONS.play} />
        </button>
      )}
    </span>
  );
  return (
    <>
      <p class="note race-terms">
        {termsOf(race)}
        <RaceClock race={race} />
      </p>
      {isOver && <Podium rows={rows} you={room.you} actionFor={replayButton} />}
      <p class="race-headline">{!waitingWin && headlineOf(race, rows, room.you)}</p>
      <div class="actions">
        {newest && newest.phase !== "over" && <JoinButton room={room} race={newest} />}
        {race === newest && <HostButtons room={room} race={race} />}
      </div>
      {newest?.phase === "over" && <WaitForHost room={room} />}
      <Lanes
        race={race}
        rows={shown}
        you={room.you}
        actionFor={isOver ? replayButton : undefined}
      />
      <Mishaps race={race} />
      <Fault task={task} />
      <div class="actions">
        {shown.length < listed.length && (
          <Button onClick={() => setShowsAll(true)}>
            {t("race.showAll", { count: rows.length })}
          </Button>
        )}
        {isOver && own && own.moves > 0 && (
          <TaskButton task={task} work={(signal) => openReplay(app, race, own, true, signal)}>
            {t("race.review")}
          </TaskButton>
        )}
        {isOver && save && !save.won && (
          <Button onClick={() => dealer.resume(save)}>{t("race.playOn")}</Button>
        )}
        <Button onClick={() => membership.show(room)}>{t("race.toRoom")}</Button>
      </div>
    </>
  );
}

/** A race as it stands, and then its results. A win leads here too. */
export function StandingsScreen({ roomId, raceId }: InRace): JSX.Element {
  const { dealer, mode, games, platform } = useApp();
  const { isOnTop } = useLayer();
  const { reports } = useRooms();
  const { room, race: newest, failure } = useRoom(roomId);
  const isEarlier = newest !== undefined && newest?.id !== raceId;
  const earlier = useAnswer(isEarlier && isOnTop && "GET /races/:id", { params: { id: raceId } });
  const race = isEarlier ? answerIn(earlier) : newest;
  const waitingWin = reports.waiting.value.find((win) => raceOf(win).raceId === raceId);
  const isWinHeldUp = waitingWin && (reports.lastFailure.value || !platform.isOnline.value);
  const own = dealer.ownGame;
  const daily = useServices().attempts.unfinished(RANKED_DAILY);
  return (
    <Dialog title={t(race?.phase === "over" ? "race.results" : "race.standings")} class="standings">
      <div role="status">{isWinHeldUp && <p>{t("race.winWaiting")}</p>}</div>
      {room && race ? (
        <>
          <Connection failure={failure} />
          <Standings room={room} race={race} newest={newest ?? null} waitingWin={waitingWin} />
        </>
      ) : (
        <Awaited failure={earlier instanceof Failure ? earlier : failure} />
      )}
      {mode.value !== games.ownMode && (
        <div class="actions">
          {daily && (
            <Button class="primary" onClick={() => dealer.resume(daily)}>
              {t("race.backToDaily")}
            </Button>
          )}
          <Button onClick={() => dealer.backToOwnGame()}>
            {t(own && isUnderWay(own) ? "command.back" : "race.playAlone")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
