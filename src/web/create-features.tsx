// Every object of the rest of the page is made here, once, and given what it needs.

import { computed } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { Account } from "./app/account.ts";
import type { App } from "./app/app.ts";
import { ContestGuard } from "./app/contest-guard.ts";
import type { Features, Link, Screen } from "./app/features.ts";
import { RACE } from "./app/modes.ts";
import type { Route } from "./app/router.ts";
import * as routes from "./app/routes.ts";
import { createServices, SERVICES, type Services } from "./app/services.ts";
import { commandsOf } from "./commands.ts";
import { BoardScreen } from "./features/analysis/board-screen.tsx";
import { EditorScreen } from "./features/analysis/editor-screen.tsx";
import { followBoardLink } from "./features/analysis/open.ts";
import { PracticeResultScreen } from "./features/analysis/practice-result-screen.tsx";
import { Screenshots } from "./features/analysis/screenshots.ts";
import { ShareScreen } from "./features/analysis/share-screen.tsx";
import { ChooseScreen } from "./features/choose/choose-screen.tsx";
import { Hints } from "./features/coach/hints.ts";
import { watchForNoMoves } from "./features/coach/no-moves.ts";
import { Sign } from "./features/coach/sign.tsx";
import { Winnability } from "./features/coach/winnability.ts";
import { createDaily, DAILY_SCOPE, type Daily } from "./features/daily/daily.ts";
import { DailyScreen } from "./features/daily/daily-screen.tsx";
import { DailyResultScreen } from "./features/daily/result-screen.tsx";
import { FindScreen } from "./features/find/find-screen.tsx";
import { HelpScreen } from "./features/help/help-screen.tsx";
import { KeysScreen } from "./features/help/keys-screen.tsx";
import { Course } from "./features/lessons/course.ts";
import { LessonScreen } from "./features/lessons/lesson-screen.tsx";
import { LessonsScreen } from "./features/lessons/lessons-screen.tsx";
import { FileJob } from "./features/me/file-job.ts";
import { linksToMe, ME_SCOPE } from "./features/me/me.ts";
import { MeScreen } from "./features/me/me-screen.tsx";
import { Syncer } from "./features/me/syncer.ts";
import { PauseScreen } from "./features/pause/pause-screen.tsx";
import { celebrate } from "./features/play/celebration.ts";
import { GameSheet, MenuScreen } from "./features/play/menu-screen.tsx";
import {
  followChallenge,
  keepDealReady,
  tellLevels,
  tellLosses,
} from "./features/play/ordinary-game.ts";
import { ResultScreen } from "./features/play/result-screen.tsx";
import { noticeTwoTaps } from "./features/play/two-taps.ts";
import { UnfinishedScreen } from "./features/play/unfinished-screen.tsx";
import { LosingMoves } from "./features/puzzles/losing-moves.ts";
import { OwnPuzzles } from "./features/puzzles/own-puzzles.ts";
import {
  PractiseScreen,
  PuzzleScreen,
  SharePuzzleScreen,
} from "./features/puzzles/puzzle-screen.tsx";
import { PuzzlesScreen } from "./features/puzzles/puzzles-screen.tsx";
import { PuzzleQueue } from "./features/puzzles/queue.ts";
import { CountdownScreen } from "./features/rooms/countdown-screen.tsx";
import { FriendsScreen } from "./features/rooms/friends-screen.tsx";
import { NewRaceScreen } from "./features/rooms/new-race-screen.tsx";
import { ProjectorScreen } from "./features/rooms/projector-screen.tsx";
import { RoomScreen } from "./features/rooms/room-screen.tsx";
import { createRooms, ROOMS_SCOPE, type Rooms } from "./features/rooms/rooms.ts";
import { StandingsScreen } from "./features/rooms/standings-screen.tsx";
import { Strip } from "./features/rooms/strip.tsx";
import { SettingsScreen } from "./features/settings/settings-screen.tsx";
import { keepRecord } from "./features/statistics/record-care.ts";
import { Statistics } from "./features/statistics/statistics-screen.tsx";

/** The objects that last as long as the page. */
export interface Parts extends Services {
  readonly hints: Hints;
  readonly winnability: Winnability;
  readonly course: Course;
  readonly puzzles: PuzzleQueue;
  readonly losingMoves: LosingMoves;
  readonly daily: Daily;
  readonly rooms: Rooms;
  readonly account: Account;
  readonly syncer: Syncer;
  readonly fileJob: FileJob;
  readonly screenshots: Screenshots;
}

export function createParts(app: App): Parts {
  const services = createServices(app);
  const needs = { ...app, ...services };
  const ownPuzzles = new OwnPuzzles(needs);
  const daily = createDaily(needs);
  const rooms = createRooms(needs);
  const syncer = new Syncer(needs);
  const parts: Parts = {
    ...services,
    hints: new Hints(needs),
    winnability: new Winnability(needs),
    course: new Course(needs),
    puzzles: new PuzzleQueue(needs, ownPuzzles),
    losingMoves: new LosingMoves(needs, ownPuzzles),
    daily,
    rooms,
    account: new Account(needs, [daily.playerGuard, rooms.playerGuard, syncer]),
    syncer,
    fileJob: new FileJob(needs),
    screenshots: new Screenshots(needs),
  };

  keepDealReady(needs);
  tellLevels(needs);
  tellLosses(needs);
  watchForNoMoves(needs);
  keepRecord(needs);
  parts.pars.keepAhead(needs);
  parts.losingMoves.watch();
  syncer.start();
  return parts;
}

/** Lets a view, and those inside it, use the objects that many views share. */
function inScopes<Props extends object>(
  parts: Parts,
  View: ComponentType<Props>,
): ComponentType<Props> {
  const inner = DAILY_SCOPE.around(parts.daily, ROOMS_SCOPE.around(parts.rooms, View));
  return SERVICES.around(parts, ME_SCOPE.around(parts, inner));
}

function screensOf(parts: Parts): Screen[] {
  const { course, puzzles, screenshots } = parts;
  const screen =
    (kind: Screen["kind"]) =>
    <Params extends object>(route: Route<Params>, View: ComponentType<Params>): Screen => ({
      route,
      kind,
      View: inScopes(parts, View) as ComponentType<object>,
    });
  const [dialog, panel] = [screen("dialog"), screen("panel")];
  return [
    dialog(routes.MENU, MenuScreen),
    dialog(routes.THIS_GAME, GameSheet),
    dialog(routes.PAUSE, PauseScreen),
    dialog(routes.FIND, FindScreen),
    dialog(routes.UNFINISHED, UnfinishedScreen),
    dialog(routes.RESULT, ResultScreen),

    dialog(routes.CHOOSE, ChooseScreen),

    panel(routes.VIEWER, BoardScreen),
    dialog(routes.PRACTICE_RESULT, PracticeResultScreen),
    dialog(routes.EDITOR, () => <EditorScreen screenshots={screenshots} />),
    dialog(routes.SHARE, ShareScreen),

    dialog(routes.DAILY, DailyScreen),
    dialog(routes.DAILY_RESULT, DailyResultScreen),

    dialog(routes.FRIENDS, FriendsScreen),
    dialog(routes.ROOM, RoomScreen),
    dialog(routes.NEW_RACE, NewRaceScreen),
    dialog(routes.COUNTDOWN, CountdownScreen),
    dialog(routes.STANDINGS, StandingsScreen),
    dialog(routes.PROJECTOR, ProjectorScreen),

    dialog(routes.ME, (params) => <MeScreen {...params} statistics={<Statistics />} />),

    dialog(routes.LESSONS, () => <LessonsScreen course={course} />),
    panel(routes.LESSON, (params) => <LessonScreen course={course} {...params} />),
    dialog(routes.PUZZLES, () => <PuzzlesScreen queue={puzzles} losingMoves={parts.losingMoves} />),
    dialog(routes.PRACTISE, ({ kind }) => <PractiseScreen queue={puzzles} kind={kind} />),
    panel(routes.PUZZLE, (params) => <PuzzleScreen queue={puzzles} {...params} />),
    dialog(routes.SHARE_PUZZLE, SharePuzzleScreen),

    dialog(routes.SETTINGS, SettingsScreen),
    dialog(routes.HELP, HelpScreen),
    dialog(routes.KEYS, KeysScreen),
  ];
}

function linksOf(app: App, { daily, record, screenshots, account }: Parts): Link[] {
  const challenge: Link["follow"] = (query) => followChallenge({ ...app, record }, query);
  return [
    { param: "daily", follow: (query) => daily.games.followLink(query) },
    { param: "shared", follow: () => screenshots.openShared() },
    { param: "analyse", follow: (query) => followBoardLink(app, query) },
    { param: "replay", follow: (query) => followBoardLink(app, query) },
    { param: "game", follow: challenge },
    { param: "board", follow: challenge },
    ...linksToMe(app, account),
  ];
}

/** `parts` is for a test that wants to hold them. */
export function createFeatures(app: App, parts: Parts = createParts(app)): Features {
  const { daily, rooms, record, hints, winnability } = parts;
  const StatusItems = (): JSX.Element => (
    <>
      {app.settings.current.value.deadEndSign && <Sign winnability={winnability} />}
      {app.mode.value === RACE && <Strip />}
    </>
  );
  return {
    screens: screensOf(parts),
    links: linksOf(app, parts),
    commands: commandsOf(app, rooms.games),
    StatusItems: inScopes(parts, StatusItems),
    helpGuard: new ContestGuard(parts, { daily: daily.helpRule, race: rooms.helpRule }),
    best: record.watchBest(app.game, app.platform.afterNextFrame),
    isRaceWaiting: computed(() => rooms.games.leftRunning() !== undefined),
    isDailyWaiting: daily.reminder.isWaiting,
    onTap: noticeTwoTaps(app),
    celebrate: (table, landsInMs) => celebrate(app, table, landsInMs),
    hint: () => hints.press(),
  };
}
