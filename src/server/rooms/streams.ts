import { setTimeout as sleep } from "node:timers/promises";
import { MAX_STREAMS_OF_A_PLAYER } from "../../protocol/limits.ts";
import type { ServerClock } from "../clock.ts";
import type { Database } from "../db/database.ts";
import type { SqlSession } from "../db/session.ts";
import { describeRace } from "../races/standings.ts";
import { changesSince } from "./changes.ts";
import type { Snapshot } from "./events.ts";
import { clockEvent, dismiss, RoomFeed, type Stream } from "./feed.ts";
import { describeRoom, readRoom } from "./read.ts";

const POLL_MS = 100;
/** Rooms that are read at once, which leaves half of the database's readers for requests. */
const READS_AT_ONCE = 4;
const RECONNECT_MS = 1000;

/** This process's open streams. While there are any, it polls the log of changes for them. */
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
    let seen: number | undefined;
    let isFailing = false;
    while (this.feeds.size > 0) {
      try {
        const { rooms, latest } = await this.database.read((session) =>
          changesSince(session, seen),
        );
        seen = latest;
        for (const room of rooms === "all" ? this.feeds.keys() : rooms) {
          this.feeds.get(room)?.markChanged();
        }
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

  private async refreshFeeds(): Promise<void> {
    const now = this.clock();
    const due = [...this.feeds].filter(([, feed]) => feed.isDue(now)).values();
    const refreshRest = async (): Promise<void> => {
      for (const [room, feed] of due) {
        await feed.refresh(() => this.database.read((session) => this.snapshot(session, room)));
      }
    };
    // All must have ended before the next round, or two could refresh one feed.
    const outcomes = await Promise.allSettled(Array.from({ length: READS_AT_ONCE }, refreshRest));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  private async snapshot(session: SqlSession, id: number): Promise<Snapshot | undefined> {
    const state = await readRoom(session, id);
    if (!state) return undefined;
    const [newest] = state.races;
    return {
      room: describeRoom(state),
      race: newest ? await describeRace(session, newest, state.members, this.clock()) : null,
    };
  }
}
