import { setTimeout as sleep } from "node:timers/promises";
import sql from "sql-template-tag";
import { MAX_STREAMS_OF_A_PLAYER } from "../../protocol/limits.ts";
import type { ServerClock } from "../clock.ts";
import type { Database } from "../db/database.ts";
import type { SqlSession } from "../db/session.ts";
import { describeRace } from "../races/standings.ts";
import { changedRooms } from "./changes.ts";
import type { Snapshot } from "./events.ts";
import { clockEvent, dismiss, RoomFeed, type Stream } from "./feed.ts";
import { describeRoom, readRoom } from "./read.ts";

const POLL_MS = 100;
/** Rooms that are read at once, which leaves most of the database's connections for requests. */
const READS_AT_ONCE = 4;
const RECONNECT_MS = 1000;

async function signedOutOf(session: SqlSession, streams: readonly Stream[]): Promise<Set<string>> {
  if (streams.length === 0) return new Set();
  const gone = await session.all<{ device: string }>(sql`
    select device from (${session.rows(streams.map(({ device }) => ({ device })))}) streams
    where (select player from devices where token_hash = device) is null
  `);
  return new Set(gone.map(({ device }) => device));
}

/** This process's open streams. While there are any, it polls their rooms' versions. */
export class RoomStreams {
  private readonly database: Database;
  private readonly clock: ServerClock;
  private readonly report: (error: unknown) => void;
  private readonly feeds = new Map<number, RoomFeed>();
  /** Oldest first. */
  private readonly byPlayer = new Map<number, Set<Stream>>();
  private isPolling = false;
  private isClosed = false;

  constructor(database: Database, clock: ServerClock, report: RoomStreams["report"]) {
    this.database = database;
    this.clock = clock;
    this.report = report;
  }

  open(room: number, stream: Stream): void {
    const { player, out } = stream;
    out.write(`retry: ${RECONNECT_MS}\n${clockEvent(this.clock())}`);
    if (this.isClosed || out.destroyed) return void out.end();

    const feed = this.feeds.get(room) ?? new RoomFeed();
    const own = this.byPlayer.get(player) ?? new Set();
    this.feeds.set(room, feed);
    this.byPlayer.set(player, own);
    // The oldest is most likely a sleeping phone's, whose end the server cannot see.
    for (const oldest of [...own].slice(0, 1 - MAX_STREAMS_OF_A_PLAYER))
      dismiss(oldest, "replaced");
    feed.add(stream);
    own.add(stream);
    out.once("close", () => {
      feed.remove(stream);
      own.delete(stream);
      if (own.size === 0) this.byPlayer.delete(player);
    });
    if (!this.isPolling) void this.poll();
  }

  /** Ends every stream, for its client to open again on another process or the next. */
  close(): void {
    this.isClosed = true;
    for (const feed of this.feeds.values()) for (const { out } of feed.streams) out.end();
    this.feeds.clear();
  }

  private async poll(): Promise<void> {
    this.isPolling = true;
    let isFailing = false;
    while (this.feeds.size > 0) {
      try {
        await this.markChangedFeeds();
        await this.refreshFeeds();
        isFailing = false;
      } catch (error) {
        if (!isFailing && !this.isClosed) this.report(error);
        isFailing = true;
      }
      const now = this.clock();
      for (const [room, feed] of this.feeds) {
        if (feed.isEmpty) this.feeds.delete(room);
        else feed.keepAlive(now);
      }
      await sleep(POLL_MS);
    }
    this.isPolling = false;
  }

  private async markChangedFeeds(): Promise<void> {
    const seen = [...this.feeds].flatMap(([id, { version }]) =>
      version === undefined ? [] : { id, version },
    );
    if (seen.length === 0) return;
    const changed = await this.database.read((session) => changedRooms(session, seen));
    for (const room of changed) this.feeds.get(room)?.markChanged();
  }

  private async refreshFeeds(): Promise<void> {
    const now = this.clock();
    const due = [...this.feeds].filter(([, feed]) => feed.isDue(now)).values();
    const refreshRest = async (): Promise<void> => {
      for (const [room, feed] of due) {
        await feed.refresh((streams) =>
          this.database.read((session) => this.snapshot(session, room, streams)),
        );
      }
    };
    // All must have ended before the next round, or two could refresh one feed.
    const outcomes = await Promise.allSettled(Array.from({ length: READS_AT_ONCE }, refreshRest));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  private async snapshot(
    session: SqlSession,
    id: number,
    streams: readonly Stream[],
  ): Promise<Snapshot | undefined> {
    const [state, signedOut] = await Promise.all([
      readRoom(session, id),
      signedOutOf(session, streams),
    ]);
    if (!state) return undefined;
    const [newest] = state.races;
    return {
      version: state.room.version,
      signedOut,
      room: describeRoom(state),
      race: newest ? await describeRace(session, newest, state.members, this.clock()) : null,
    };
  }
}
